import { randomUUID } from 'node:crypto'
import type { Context, MiddlewareHandler } from 'hono'
import { jwtVerify, SignJWT } from 'jose'
import { bearerToken } from '../http/traffic'
import { type Env, refuse } from '../http/wire'
import type { Store } from '../store'
import type { Account } from '../store/records'

const key = (store: Store) => Buffer.from(store.secret.get(), 'hex')

export const sessionExpired = () => refuse('Sesiunea a expirat. Vă rugăm să vă autentificați din nou.', 401)

/** The issuer is the URL of the call that asked for the token. */
export function issueToken(store: Store, account: Account, callUrl: string): Promise<string> {
  const { origin, pathname } = new URL(callUrl)
  const nowSeconds = Math.floor(store.now() / 1000)
  return new SignJWT()
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setIssuer(origin + pathname)
    .setSubject(String(account.id))
    .setJti(randomUUID())
    .setIssuedAt(nowSeconds)
    .setNotBefore(nowSeconds)
    .setExpirationTime(nowSeconds + store.settings.get().tokenLifetimeSeconds)
    .sign(key(store))
}

/** The account of a genuine token that expired no more than `graceSeconds` ago. */
export async function tokenHolder(store: Store, token: string, graceSeconds = 0): Promise<Account | undefined> {
  const options = { algorithms: ['HS256'], currentDate: new Date(store.now()), clockTolerance: graceSeconds }
  const verified = await jwtVerify(token, key(store), options).catch(() => undefined)
  return verified && store.accounts.get(Number(verified.payload.sub))
}

export const caller = (store: Store, c: Context<Env>) =>
  tokenHolder(store, bearerToken(c.req.header('Authorization')) ?? '')

export function signedIn(store: Store): MiddlewareHandler<Env> {
  return async (c, next) => {
    const account = await caller(store, c)
    if (!account) return sessionExpired()
    c.set('account', account)
    return next()
  }
}
