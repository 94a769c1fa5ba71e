/** Invented taxpayers whom the sandbox does not know. */
export const newcomers = {
  person: {
    identifier: '1950412400557',
    lastName: 'Țurcanu',
    firstName: 'Ionuț',
    email: 'ionut.turcanu@example.com',
    phone: '0722000201',
    password: 'Parola-noua-1',
  },
  company: {
    identifier: '44556670',
    companyName: 'Ață & Ac SRL',
    lastName: 'Șerban',
    firstName: 'Ana',
    email: 'office@croitorie.example',
    phone: '0722000202',
    password: 'Parola-noua-2',
  },
}
