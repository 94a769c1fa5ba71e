export const signIn = {
  title: 'Autentificare',
  lead: 'Intrați în cont ca să plătiți taxe și impozite sau să depuneți o solicitare.',
  taxId: 'CNP sau CUI',
  password: 'Parolă',
  remember: 'Ține-mă autentificat',
  submit: 'Intră în cont',
  ended: {
    logout: 'Ați ieșit din cont. Datele dumneavoastră au fost șterse de pe acest terminal.',
    idle: 'Sesiunea s-a încheiat din lipsă de activitate, iar datele au fost șterse de pe acest terminal.',
    expired: 'Sesiunea a expirat. Vă rugăm să vă autentificați din nou.',
    crash:
      'Aplicația a fost repornită. Dacă tocmai trimiteați o solicitare sau o plată, verificați în cont înainte să o repetați.',
  },
}
