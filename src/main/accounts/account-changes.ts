// Changes to an account, each with the way to read whether it was made.
import { changesContact, changesPhone } from '../../shared/contact-change'
import type { InputOf } from '../../shared/contract'
import type { Profile } from '../../shared/contract/account'
import type { Citizen } from '../../shared/contract/session'
import { fail, ok, type Result } from '../../shared/result'
import { foldForComparing } from '../../shared/text'
import * as account from '../backend/account'
import * as addresses from '../backend/addresses'
import { changeOnce, findingOf, findOut } from '../sending/find-out'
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

export const passwordFinding = (trial: TrialSignIn) => findingOf(trial && trial !== 'refused')

/** Whether a list that was read has what `isWanted` asks for. */
export const listFinding = <Row>(listed: Result<Row[]>, isWanted: (rows: Row[]) => boolean) =>
  findingOf(listed.ok ? isWanted(listed.value) : undefined)

export async function updateProfile(
  { api, session }: Visit,
  typed: Profile,
  password: string,
): Promise<Result<Citizen>> {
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
  const sent = await account.updateProfile(api, wanted)
  if (!sent.ok && sent.failure.kind === 'unconfirmed') session.doubtProfile()
  const updated = await findOut(sent, async () => {
    const stored = await account.readCitizen(api)
    if (!stored.ok) return 'unknown'
    // The backend may tidy what it is sent, so a field counts as changed once it is no longer the old one.
    const [asked, changed] = [differences(before, wanted), differences(before, stored.value)]
    return findingOf(asked.length === 0 || asked.some((field) => changed.includes(field)))
  })
  if (!updated.ok) return updated
  // The change is made even if reading it back fails.
  const stored = await account.readCitizen(api)
  const citizen = stored.ok ? stored.value : { ...before, ...wanted }
  await session.updateCitizen(citizen)
  return ok(citizen)
}

export function changePassword(visit: Visit, { currentPassword, newPassword }: InputOf<'account.changePassword'>) {
  const { api, session } = visit
  return changeOnce(visit, {
    identity: ['password', newPassword],
    async send() {
      const confirmed = await session.confirmPassword(currentPassword)
      return confirmed.ok ? account.changePassword(api, newPassword) : confirmed
    },
    async look() {
      const citizen = await session.latestCitizen()
      return citizen.ok ? passwordFinding(await session.tryPassword(citizen.value, newPassword)) : 'unknown'
    },
  })
}

export function saveAddress(visit: Visit, address: InputOf<'addresses.save'>) {
  const spell = (one: Omit<typeof address, 'id'>) =>
    JSON.stringify([...ADDRESS_FIELDS.map((field) => foldForComparing(one[field])), addresses.sectorOf(one)])
  const isSaved = (saved: typeof address) => (address.id ?? saved.id) === saved.id && spell(saved) === spell(address)
  return changeOnce(visit, {
    identity: ['address', address.id, spell(address)],
    send: () => addresses.saveAddress(visit.api, address),
    look: async () => listFinding(await addresses.listAddresses(visit.api), (all) => all.some(isSaved)),
    wouldDouble: address.id === undefined,
  })
}

export const deleteAddress = (visit: Visit, addressId: string) =>
  changeOnce(visit, {
    identity: ['delete address', addressId],
    send: () => addresses.deleteAddress(visit.api, addressId),
    look: async () =>
      listFinding(await addresses.listAddresses(visit.api), (all) => all.every(({ id }) => id !== addressId)),
  })
