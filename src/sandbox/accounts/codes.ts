// One-time codes, and the outbox that stands in for SMS and email.
import { randomInt } from 'node:crypto'
import type { Store } from '../store'
import type { Account, User } from '../store/records'
import { NOBODY } from '../store/table'

export const MAX_ATTEMPTS = 5
const CODE_LIFETIME_MS = 3600 * 1000

type Purpose = 'confirm' | 'recover'
type Channel = 'sms' | 'email'

const WORDING: Record<Purpose, string> = {
  confirm: 'Codul de confirmare a contului',
  recover: 'Codul pentru resetarea parolei',
}

export function deliver(store: Store, user: User, channel: Channel, text: string, code: string) {
  const to = channel === 'sms' ? user.telefon : user.email
  store.outbox.add(NOBODY, { channel, to, text, code, sentAt: store.now() })
}

export const currentCode = (store: Store, account: Account, purpose: Purpose) =>
  store.codes.ownedBy(account.id).find((code) => code.purpose === purpose)

/** A new code takes the place of the one before it. */
export function sendCode(store: Store, account: Account, purpose: Purpose, channel: Channel) {
  const previous = currentCode(store, account, purpose)
  if (previous) store.codes.remove(previous.id)
  const code = String(randomInt(10_000, 100_000))
  store.codes.add(account.id, { purpose, code, expiresAt: store.now() + CODE_LIFETIME_MS, attemptsLeft: MAX_ATTEMPTS })
  deliver(store, account.user, channel, `${WORDING[purpose]} este ${code}. Este valabil o oră.`, code)
}

type CodeCheck = { accepted: true; id: number } | { accepted: false; reason: string }

/** A wrong code uses up an attempt. */
export function checkCode(store: Store, account: Account, purpose: Purpose, typed: string): CodeCheck {
  const sent = currentCode(store, account, purpose)
  const refused = (reason: string): CodeCheck => ({ accepted: false, reason })
  if (!sent || sent.expiresAt <= store.now()) return refused('Codul a expirat. Solicitați un cod nou.')
  if (sent.attemptsLeft === 0) return refused('Prea multe încercări greșite. Solicitați un cod nou.')
  if (sent.code === typed) return { accepted: true, id: sent.id }
  store.codes.update(sent.id, { attemptsLeft: sent.attemptsLeft - 1 })
  return refused('Codul introdus nu este corect.')
}
