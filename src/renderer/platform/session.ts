import { useStore } from 'zustand'
import type { Citizen } from '../../shared/contract/session'
import { usePlatform } from './provider'

export const useSession = <Part>(select: (session: { citizen: Citizen | null }) => Part) =>
  useStore(usePlatform().stores.session, select)

/** The payment that has locked the account, until the password is given again. */
export const useLockingPayment = () =>
  useStore(usePlatform().stores.lockingPayment, (payment) => (payment?.isAccountLocked ? payment : null))

/** For screens behind the sign-in guard. */
export function useCitizen(): Citizen {
  const citizen = useSession((session) => session.citizen)
  if (!citizen) throw new Error('A signed-in screen was drawn outside its guard')
  return citizen
}
