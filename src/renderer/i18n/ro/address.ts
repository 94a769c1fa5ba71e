export const address = {
  home: {
    title: 'Adresa de domiciliu',
    add: 'Adaugă o adresă',
    edit: 'Modifică adresa',
    none: 'Nu aveți încă o adresă de domiciliu salvată.',
  },
  office: {
    title: 'Sediul social',
    add: 'Adaugă un sediu social',
    edit: 'Modifică sediul social',
    none: 'Nu aveți încă un sediu social salvat.',
  },
  fields: {
    countyId: 'Județ',
    town: 'Localitate',
    sector: 'Sector',
    street: 'Stradă',
    number: 'Număr',
    building: 'Bloc',
    staircase: 'Scară',
    floor: 'Etaj',
    flat: 'Apartament',
    remarks: 'Observații',
  },
  required: 'Alegeți sau adăugați o adresă',
  save: 'Salvează adresa',
  saved: 'Adresa a fost salvată.',
}
