import type { z } from 'zod'
import { DAY_MS } from '../format'
import type { Store } from '../store'
import { type Account, bill, type Card } from '../store/records'
import { PEOPLE } from './people'

export const SAVED_CARD: Card = {
  card_type: 'MASTERCARD',
  mcard: '5555 **** **** 4444',
  card_exp: '12/35',
  declines: false,
}

// The discounts and late charges hold while the sandbox follows no calendar.
const DEBTS: Record<string, z.input<typeof bill>[]> = {
  [PEOPLE.debtor.cnp]: [
    { description: 'AMENZI de circulație', priority: 1, currentBani: 290_00 },
    {
      description: 'Impozit pe clădiri',
      yearly: true,
      currentBani: 412_00,
      arrearsBani: 206_00,
      lateChargesBani: 12_36,
    },
    {
      description: 'Impozit pe mijloace de transport',
      yearly: true,
      currentBani: 128_00,
      discountBani: 12_80,
      plate: 'B 123 XYZ',
    },
    {
      description: 'Taxă de parcare de reședință',
      type: 2,
      currentBani: 600_00,
      plate: 'B 123 XYZ',
      parking: 'Teilor, locul 14',
    },
  ],
  [PEOPLE.company.cnp]: [
    {
      description: 'Impozit pe teren, restanță',
      yearly: true,
      priority: 1,
      arrearsBani: 1_340_00,
      lateChargesBani: 120_60,
    },
    { description: 'Impozit pe clădiri nerezidențiale', yearly: true, currentBani: 8_450_00, discountBani: 845_00 },
    { description: 'Impozit pe mijloace de transport', yearly: true, currentBani: 486_00, plate: 'B 45 PAN' },
    { description: 'Taxă pentru afișaj publicitar', currentBani: 219_90 },
  ],
}

/** Replaces the account's debts with those that it started with, and gives their ids, which are new. */
export function restoreDebts(store: Store, account: Account): number[] {
  for (const { id } of store.bills.ownedBy(account.id)) store.bills.remove(id)
  const debts = store.rolls.ownedBy(account.id)[0]?.debts ?? DEBTS[account.user.cnp] ?? []
  return debts.map((debt) => store.bills.add(account.id, bill.parse(debt)).id)
}

export function seedPastPayments(store: Store, account: Account) {
  const past = [
    {
      daysAgo: 640,
      lines: [
        { name: 'Impozit pe clădiri', bani: 206_00 },
        { name: 'Impozit pe mijloace de transport', bani: 112_00, plate: 'B 123 XYZ' },
      ],
    },
    {
      daysAgo: 380,
      lines: [{ name: 'Taxă de parcare de reședință', bani: 550_00, plate: 'B 123 XYZ', parking: 'Teilor, locul 14' }],
    },
  ]
  for (const { daysAgo, lines } of past) {
    const chargedAt = store.now() - daysAgo * DAY_MS
    store.charges.add(account.id, {
      order: { kind: 'bills', lines },
      via: 'cashDesk',
      chargedAt,
      bookAt: chargedAt,
      booked: true,
    })
  }
}
