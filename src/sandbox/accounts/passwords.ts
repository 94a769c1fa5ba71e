import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto'
import type { Store } from '../store'
import type { Account } from '../store/records'

// Far too cheap for real passwords; it keeps seeding, and so start-up, fast.
const derive = (password: string, salt: string) => scryptSync(password, salt, 32, { N: 256 })

export function hashPassword(password: string): string {
  const salt = randomBytes(16).toString('hex')
  return `${salt}:${derive(password, salt).toString('hex')}`
}

export function isPasswordOf(account: Account, password: string): boolean {
  const [salt = '', hash = ''] = account.passwordHash.split(':')
  return timingSafeEqual(derive(password, salt), Buffer.from(hash, 'hex'))
}

export function setPassword(store: Store, { id, demo }: Account, password: string) {
  store.accounts.update(id, { passwordHash: hashPassword(password), demo: demo && { ...demo, password } })
}
