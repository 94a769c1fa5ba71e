import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'

const SALT_BYTES = 16
const KEY_BYTES = 32
/** Part of the hash's format: changing it needs a new prefix. */
const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 }

export const PIN_HASH = /scrypt1:([0-9a-f]{32}):([0-9a-f]{64})/

export const isPinHash = (text: string) => PIN_HASH.exec(text)?.[0] === text

/** Six to twelve digits, and not what a passer-by would try first. */
export const isAcceptablePin = (pin: string) =>
  /^\d{6,12}$/.test(pin) && !/^(\d)\1+$/.test(pin) && !'0123456789012 9876543210987'.includes(pin)

const deriveKey = (pin: string, salt: Buffer) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(pin, salt, KEY_BYTES, COST, (error, key) => (error ? reject(error) : resolve(key))),
  )

export async function hashPin(pin: string) {
  const salt = randomBytes(SALT_BYTES)
  return `scrypt1:${salt.toString('hex')}:${(await deriveKey(pin, salt)).toString('hex')}`
}

export async function matchesPin(pin: string, hash: string) {
  const [, salt, key] = PIN_HASH.exec(hash) ?? []
  if (!salt || !key) return false
  return timingSafeEqual(await deriveKey(pin, Buffer.from(salt, 'hex')), Buffer.from(key, 'hex'))
}
