// Changes to an account, each with the way to read whether it was made.
import { changesContact, changesPhone } from '../../shared/contact-change'
import type { InputOf } from '../../shared/contract'
import type { Profile } from '../../shared/contract/account'
import type { Address } from '../../shared/contract/addresses'
import type { Citizen } from '../../shared/contract/session'
import { fail, mapResult, ok, type Result } from '../../shared/result'
import { foldForComparing } from '../../shared/text'
import * as account from '../backend/account'
import * as addresses from '../backend/addresses'
import * as charges from '../backend/charges'
import type { Journal } from '../sending/journal'
import { sendOnce } from '../sending/send-once'
import type { Finding } from '../sending/survey'
import type { TrialSignIn } from '../visit/session'
import type { Visit } from '../visit/visit'

const PROFILE_FIELDS = [
  'surname',
  'firstName',
  'email',
  'phone',
  'idCardSeries',
  'idCardNumber',
  'companyName',
  'tradeRegister',
] as const
const ADDRESS_FIELDS = [
  'kind',
  'countyId',
  'town',
  'street',
  'number',
  'building',
  'staircase',
  'floor',
  'flat',
  'remarks',
] as const

const differences = (one: Profile, other: Profile) =>
  PROFILE_FIELDS.filter((field) =>
    field === 'phone' ? changesPhone(one.phone, other.phone) : one[field] !== other[field],
  )

/** For a change without a result. `isThere` is undefined when the backend could not be read. */
export function findingOf(isThere: boolean | undefined): Finding<null> {
  if (isThere === undefined) return 'unknown'
  return isThere ? { found: null } : 'absent'
}

export const passwordFinding = (trial: TrialSignIn) => findingOf(trial && trial !== 'refused')

/** Whether a list that was read has what `isWanted` asks for. */
const listFinding = <Row>(listed: Result<Row[]>, isWanted: (rows: Row[]) => boolean) =>
  findingOf(listed.ok ? isWanted(listed.value) : undefined)

export async function updateProfile(
  journal: Journal,
  visit: Visit,
  typed: Profile,
  password: string,
): Promise<Result<Citizen>> {
  const { api, session } = visit
  const shown = session.citizen
  const latest = await session.latestCitizen()
  if (!shown || !latest.ok) return latest
  const before = latest.value
  // After a lost answer the page may show old values. Those that the person left alone must not go back.
  const wanted = { ...typed }
  const edited = differences(shown, typed)
  for (const field of differences(shown, before)) if (!edited.includes(field)) wanted[field] = before[field]

  if (changesContact(before, wanted)) {
    const confirmed = password ? await session.confirmPassword(password) : fail('wrong-password')
    if (!confirmed.ok) return confirmed
  }
  const updated = await sendOnce(journal, visit, {
    of: 'change',
    about: [session.account, `profile ${PROFILE_FIELDS.map((field) => wanted[field]).join()}`],
    async send() {
      const sent = await account.updateProfile(api, wanted)
      if (!sent.ok && sent.failure.kind === 'unconfirmed') session.noteStaleProfile()
      return sent
    },
    async find() {
      const stored = await account.readCitizen(api)
      if (!stored.ok) return 'unknown'
      // The backend may tidy what it is sent, so a field counts as changed once it is no longer the old one.
      const changed = differences(before, stored.value)
      return findingOf(differences(before, wanted).every((field) => changed.includes(field)))
    },
  })
  if (!updated.ok) return updated
  // The change is made even if reading it back fails.
  const stored = await account.readCitizen(api)
  const citizen = stored.ok ? stored.value : { ...before, ...wanted }
  await session.updateCitizen(citizen)
  return ok(citizen)
}

export function changePassword(
  journal: Journal,
  visit: Visit,
  { currentPassword, newPassword }: InputOf<'account.changePassword'>,
) {
  const { api, session } = visit
  return sendOnce(journal, visit, {
    of: 'change',
    about: [session.account, 'password'],
    async send() {
      const confirmed = await session.confirmPassword(currentPassword)
      return confirmed.ok ? account.changePassword(api, newPassword) : confirmed
    },
    async find() {
      const citizen = await session.latestCitizen()
      return citizen.ok ? passwordFinding(await session.tryPassword(citizen.value, newPassword)) : 'unknown'
    },
  })
}

export function saveAddress(journal: Journal, visit: Visit, address: InputOf<'addresses.save'>) {
  const spell = (one: Omit<typeof address, 'id'>) =>
    JSON.stringify([...ADDRESS_FIELDS.map((field) => foldForComparing(one[field])), addresses.sectorOf(one)])
  const isSaved = (saved: typeof address) => (address.id ?? saved.id) === saved.id && spell(saved) === spell(address)
  const read = () => addresses.listAddresses(visit.api)
  const rowOf = ({ id, street, number, town }: Address) => ({
    id,
    number: '',
    text: `${street} ${number}, ${town}`,
    date: '',
  })
  return sendOnce(journal, visit, {
    of: address.id ? 'change' : 'address',
    about: [visit.session.account, `address ${address.id ?? 'new'}`],
    send: () => addresses.saveAddress(visit.api, address),
    find: async () => listFinding(await read(), (all) => all.some(isSaved)),
    list: address.id ? undefined : async () => mapResult(await read(), (all) => all.map(rowOf)),
  })
}

export const deleteAddress = (journal: Journal, visit: Visit, addressId: string) =>
  sendOnce(journal, visit, {
    of: 'change',
    about: [visit.session.account, `delete address ${addressId}`],
    send: () => addresses.deleteAddress(visit.api, addressId),
    find: async () =>
      listFinding(await addresses.listAddresses(visit.api), (all) => all.every(({ id }) => id !== addressId)),
  })

export const removeCard = (journal: Journal, visit: Visit, cardId: string) =>
  sendOnce(journal, visit, {
    of: 'change',
    about: [visit.session.account, `remove card ${cardId}`],
    send: () => charges.removeCard(visit.api, cardId),
    find: async () => listFinding(await charges.fetchCards(visit.api), (all) => all.every(({ id }) => id !== cardId)),
  })
