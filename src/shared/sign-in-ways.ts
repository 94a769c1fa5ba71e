import type { SignInBy } from './contract/session'

export const otherWay = (by: SignInBy): SignInBy => (by === 'email' ? 'taxId' : 'email')
