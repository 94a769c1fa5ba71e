export const legal = {
  askAtCounter: 'Acest text nu este disponibil pe terminal. Îl puteți cere la ghișeu înainte să continuați.',
  sampleNote: 'Text de exemplu, fără valoare juridică. Pe un terminal real apare textul instituției.',
  terms: {
    open: 'Citește termenii',
    title: 'Termeni și condiții',
    sample:
      '1. Contul este personal. Nu spuneți nimănui parola sau codurile primite prin SMS.\n\n2. Răspundeți pentru corectitudinea datelor și a documentelor trimise.\n\n3. Răspunsurile la solicitări se comunică în cont.',
  },
  privacy: {
    open: 'Citește nota de confidențialitate',
    title: 'Protecția datelor personale',
    sample:
      '1. Folosim datele dumneavoastră pentru stabilirea și încasarea impozitelor și taxelor locale.\n\n2. Terminalul șterge datele de pe ecran la sfârșitul fiecărei vizite.\n\n3. Puteți cere la ghișeu să vă vedeți sau să vă corectați datele.',
  },
}
