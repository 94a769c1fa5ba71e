import type { Store } from '../store'
import type { User } from '../store/records'

export const accountByIdentifier = (store: Store, identifier: string) =>
  store.accounts.all().find(({ user }) => user.cnp === identifier)

export const accountByEmail = (store: Store, email: string) =>
  store.accounts.all().find(({ user }) => user.email === email.trim().toLowerCase())

export const fullName = (user: User) => `${user.nume} ${user.prenume}`

export const taxpayerName = (user: User) => user.f_nume ?? fullName(user)
