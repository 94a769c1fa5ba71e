// Adds a tester's own taxpayer. Whatever they leave out is invented.
import { z } from 'zod'
import { COUNTIES, HOME, OFFICE } from '../accounts/addresses'
import { accountByEmail, accountByIdentifier } from '../accounts/directory'
import { cnpOrCui, email, isPerson, withCheckDigit } from '../accounts/fields'
import { hashPassword } from '../accounts/passwords'
import { filled } from '../http/wire'
import { restoreDebts } from '../seed/debts'
import { PASSWORD, person } from '../seed/people'
import type { Store } from '../store'
import { bill, type User } from '../store/records'
import { NOBODY } from '../store/table'
import { Refusal } from './command'

const ASSET_KINDS = { building: 'Clădire', land: 'Teren', vehicle: 'Mijloc de transport' }

const newAddress = z.strictObject({
  kind: z.enum(['home', 'office']).default('home'),
  street: filled,
  number: filled,
  city: filled.optional(),
  county: filled.default('București'),
  sector: z.int().min(1).max(6).optional(),
  block: filled.optional(),
  staircase: filled.optional(),
  floor: filled.optional(),
  flat: filled.optional(),
})

export const newCitizen = z.strictObject({
  identifier: z.string().optional(),
  lastName: filled.default('Georgescu'),
  firstName: filled.default('Ana'),
  companyName: filled.optional(),
  email: email.optional(),
  phone: z
    .string()
    .regex(/^0\d{9}$/, 'A phone is ten digits, such as 0722000111')
    .optional(),
  password: z.string().min(1).default(PASSWORD),
  addresses: z.array(newAddress).optional(),
  assets: z
    .array(
      z.strictObject({
        kind: z.enum(['building', 'land', 'vehicle']),
        description: filled,
        address: filled.optional(),
      }),
    )
    .default([]),
  debts: z.array(bill.strict()).default([]),
})

function storedAddress({ kind, street, number, city, county, sector, ...inside }: z.infer<typeof newAddress>) {
  const judet = [...COUNTIES].find(([, name]) => name === county)?.[0]
  if (!judet) throw new Refusal(`There is no county called ${county}. Use one of: ${[...COUNTIES.values()].join(', ')}`)
  return {
    type: kind === 'home' ? HOME : OFFICE,
    judet,
    oras: city ?? county,
    strada: street,
    numar: number,
    sector: String(sector ?? (county === 'București' ? 3 : -1)),
    bloc: inside.block ?? null,
    scara: inside.staircase ?? null,
    etaj: inside.floor ?? null,
    apartament: inside.flat ?? null,
    observatii: null,
  }
}

/** The first one that nobody has, so the same calls give the same people. */
function freeIdentifier(store: Store, isCompany: boolean): string {
  const taken = new Set(store.accounts.all().map(({ user }) => user.cnp))
  for (let serial = 0; ; serial++) {
    const born = `${70 + Math.floor(serial / 999)}0615`
    const body = isCompany ? String(9_700_001 + serial) : `2${born}40${String((serial % 999) + 1).padStart(3, '0')}`
    const identifier = withCheckDigit(body)
    if (!taken.has(identifier)) return identifier
  }
}

function userOf(store: Store, citizen: z.infer<typeof newCitizen>): User {
  const { lastName, firstName, companyName } = citizen
  const identifier = citizen.identifier ?? freeIdentifier(store, companyName !== undefined)
  if (cnpOrCui.safeParse(identifier).data !== identifier) {
    throw new Refusal(`${identifier} is no valid CNP or CUI. Leave the identifier out to be given one.`)
  }
  if (isPerson(identifier) === (companyName !== undefined)) {
    throw new Refusal('A company has a CUI and a companyName; a person has a CNP and no companyName.')
  }
  const number = store.accounts.all().length + 1
  const address = citizen.email ?? `contribuabil${number}@example.com`
  if (accountByIdentifier(store, identifier)) throw new Refusal(`An account has the CNP or CUI ${identifier} already`)
  if (accountByEmail(store, address)) throw new Refusal(`An account has the email ${address} already`)

  const user = person(identifier, lastName, firstName, address, citizen.phone ?? `0${723_000_000 + number}`)
  return companyName ? { ...user, type: 2, f_nume: companyName, f_reg_com: `J40/${number}/2020` } : user
}

export function addCitizen(store: Store, citizen: z.infer<typeof newCitizen>) {
  const { password, companyName, debts } = citizen
  const user = userOf(store, citizen)
  const kinds = companyName ? ['home', 'office'] : ['home']
  const addresses =
    citizen.addresses ?? kinds.map((kind) => newAddress.parse({ kind, street: 'Strada Plopilor', number: '5' }))
  if (addresses.some(({ kind }) => !kinds.includes(kind))) throw new Refusal('Only a company has a registered office.')

  store.atomically(() => {
    const account = store.accounts.add(NOBODY, { user, passwordHash: hashPassword(password), unconfirmed: null })
    for (const address of addresses) store.addresses.add(account.id, storedAddress(address))
    const [first] = addresses
    const assets = citizen.assets.map(({ kind, description, address }, at) => ({
      matricola: account.id * 10_000 + at + 1,
      numeTip: ASSET_KINDS[kind],
      adresa: address ?? (first ? `${first.street} ${first.number}` : ''),
      descriere: description,
    }))
    store.rolls.add(account.id, { assets, debts })
    restoreDebts(store, account)
  })
  const { cnp: identifier, nume: lastName, prenume: firstName, telefon: phone } = user
  return { identifier, lastName, firstName, companyName, email: user.email, phone, password }
}
