// Invented taxpayers. The identifiers have right check digits, so they must never be sent to a live service.
import type { User } from '../store/records'

export const PASSWORD = 'Parola123!'
export const ENROLMENT_PIN = '48151623'

export const person = (cnp: string, nume: string, prenume: string, email: string, telefon: string): User => ({
  type: 1,
  cnp,
  nume,
  prenume,
  email,
  telefon,
  dialcode: '+40',
  isocode: 'ro',
  international_number: `+4${telefon}`,
  ci_serie: 'RX',
  ci_numar: cnp.slice(-6),
})

export const PEOPLE = {
  debtor: person('1580312400122', 'Popescu', 'Ștefan', 'stefan.popescu@example.com', '0722000101'),
  company: {
    ...person('98765438', 'Ionescu', 'Mădălina', 'office@brutaria.example', '0722000102'),
    type: 2,
    f_nume: 'Brutăria Spicul Țării SRL',
    f_reg_com: 'J40/1234/2015',
  },
  clear: person('2900721400340', 'Dumitrescu', 'Ioana', 'ioana.dumitrescu@example.com', '0722000103'),
  unconfirmedPhone: person('1851105400561', 'Marin', 'Andrei', 'andrei.marin@example.com', '0722000104'),
  unconfirmedEmail: person('2790214400784', 'Stănescu', 'Elena', 'elena.stanescu@example.com', '0722000105'),
  enrolled: person('2520930400907', 'Vasilescu', 'Maria', 'maria.vasilescu@example.com', '0722000106'),
} satisfies Record<string, User>
