import { HOME, OFFICE } from '../accounts/addresses'
import { MAX_ATTEMPTS } from '../accounts/codes'
import { hashPassword } from '../accounts/passwords'
import type { Store } from '../store'
import type { Account, User } from '../store/records'
import { NOBODY } from '../store/table'
import { restoreDebts, SAVED_CARD, seedPastPayments } from './debts'
import { ENROLMENT_PIN, PASSWORD, PEOPLE } from './people'
import { seedPastRequests } from './requests'

const BUCHAREST = { judet: '42', oras: 'București', sector: '3', observatii: null }
const HOUSE = { ...BUCHAREST, bloc: null, scara: null, etaj: null, apartament: null }
const FLAT = { ...BUCHAREST, bloc: 'A3', scara: '2', etaj: '4', apartament: '37' }

/** Replaces whatever is stored with the invented taxpayers and their affairs. */
export function seed(store: Store) {
  const add = (user: User, more: Partial<Pick<Account, 'unconfirmed' | 'demo'>>) =>
    store.accounts.add(NOBODY, { user, passwordHash: hashPassword(PASSWORD), unconfirmed: null, ...more })
  const addDemo = (user: User, label: string) => add(user, { demo: { label, password: PASSWORD } })

  store.atomically(() => {
    store.clear()
    const debtor = addDemo(PEOPLE.debtor, 'Persoană cu datorii')
    const company = addDemo(PEOPLE.company, 'Firmă')
    addDemo(PEOPLE.clear, 'Persoană fără datorii')
    add(PEOPLE.unconfirmedPhone, { unconfirmed: 'sms' })
    add(PEOPLE.unconfirmedEmail, { unconfirmed: 'email' })
    store.enrolments.add(NOBODY, { user: PEOPLE.enrolled, pin: ENROLMENT_PIN, attemptsLeft: MAX_ATTEMPTS })

    store.addresses.add(debtor.id, { ...FLAT, type: HOME, strada: 'Strada Teilor', numar: '12' })
    store.addresses.add(company.id, { ...HOUSE, type: HOME, strada: 'Strada Cireșilor', numar: '8' })
    store.addresses.add(company.id, { ...HOUSE, type: OFFICE, strada: 'Bulevardul Morarilor', numar: '45' })

    for (const account of [debtor, company]) restoreDebts(store, account)
    seedPastPayments(store, debtor)
    seedPastRequests(store, debtor)
    store.cards.add(debtor.id, SAVED_CARD)
  })
}
