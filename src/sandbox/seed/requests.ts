import { DAY_MS } from '../format'
import { FORMS } from '../requests/forms'
import { advance, register } from '../requests/progress'
import type { Store } from '../store'
import type { Account } from '../store/records'
import { PEOPLE } from './people'

const HOUR_MS = 3600 * 1000
const STAGES = 4

const asset = (matricola: number, numeTip: string, descriere: string, adresa: string) => ({
  matricola,
  numeTip,
  adresa,
  descriere,
})

/** Each taxpayer's taxable items, by CNP or CUI. */
export const ASSETS: Record<string, ReturnType<typeof asset>[]> = {
  [PEOPLE.debtor.cnp]: [
    asset(410_231, 'Clădire', 'Apartament cu 3 camere, 68 m²', 'Strada Teilor 12, bl. A3, ap. 37'),
    asset(410_232, 'Mijloc de transport', 'Dacia Logan, B 123 XYZ', 'Strada Teilor 12, bl. A3, ap. 37'),
  ],
  [PEOPLE.company.cnp]: [
    asset(520_114, 'Clădire', 'Hală de producție, 420 m²', 'Bulevardul Morarilor 45'),
    asset(520_115, 'Teren', 'Curți și construcții, 900 m²', 'Bulevardul Morarilor 45'),
    asset(520_116, 'Mijloc de transport', 'Ford Transit, B 45 PAN', 'Bulevardul Morarilor 45'),
  ],
  [PEOPLE.clear.cnp]: [asset(430_877, 'Mijloc de transport', 'Renault Clio, B 77 XYZ', 'Strada Salcâmilor 3')],
}

/** A request filed at `filedAt` that has since moved `steps` on, one every `stepMs`. */
function addPastRequest(
  store: Store,
  account: Account,
  subject: string,
  filedAt: number,
  steps: number,
  stepMs: number,
) {
  let request = register(store, account.id, { subject }, filedAt)
  for (let step = 1; step <= steps; step++) request = advance(store, request, filedAt + step * stepMs)
  return request.id
}

export function seedPastRequests(store: Store, account: Account) {
  addPastRequest(store, account, 'Declararea unui vehicul sub 12 tone', store.now() - 40 * DAY_MS, 3, 2 * DAY_MS)
  addPastRequest(store, account, 'Rectificarea datelor din evidența fiscală', store.now() - 3 * DAY_MS, 1, DAY_MS)
}

/** Adds `count` requests, an hour apart, of every subject and stage in turn, and gives their ids. */
export function addManyRequests(store: Store, account: Account, count: number): number[] {
  const now = store.now()
  const subjects = FORMS.map(({ subject }) => subject)
  return store.atomically(() =>
    Array.from({ length: count }, (_, at) =>
      addPastRequest(
        store,
        account,
        subjects[at % subjects.length] ?? '',
        now - (count - at) * HOUR_MS,
        at % STAGES,
        HOUR_MS / STAGES,
      ),
    ),
  )
}
