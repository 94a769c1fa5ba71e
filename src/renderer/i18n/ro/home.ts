export const home = {
  greeting: 'Bună ziua, {{name}}',
  plainGreeting: 'Bună ziua',
  actingFor: 'Lucrați în numele firmei {{companyName}}.',
  due: {
    title: 'De plată astăzi',
    count_one: 'O obligație de plată',
    count_few: '{{count}} obligații de plată',
    count_other: '{{count}} de obligații de plată',
    nothing: 'Nu aveți nimic de plată.',
    pay: 'Plătește acum',
  },
  tiles: {
    payments: { title: 'Plăți și dovezi de plată', hint: 'Ce aveți de plată și ce ați plătit' },
    certificate: { title: 'Cere un certificat fiscal', hint: 'Pentru vânzare, succesiune sau alt scop' },
    catalogue: { title: 'Depune o cerere', hint: 'Clădiri, terenuri, vehicule, restituiri' },
    requests: { title: 'Urmărește cererile', hint: 'Stadiul lor, răspunsuri și documente' },
  },
  news: 'Noutăți',
  recent: 'Solicitări actualizate recent',
  announcements: 'Anunțuri',
  announcementsUnavailable: 'Anunțurile nu sunt disponibile acum.',
  noAnnouncements: 'Nu sunt anunțuri noi.',
}
