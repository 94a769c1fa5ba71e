import { create } from 'zustand'
import type { Citizen } from '../../shared/contract/session'
import { call } from './bridge'
import { start } from './start'

export const useSession = create<{ citizen: Citizen | null }>(() => ({ citizen: start.citizen }))

/** For screens behind the sign-in guard. */
export function useCitizen(): Citizen {
  const citizen = useSession((session) => session.citizen)
  if (!citizen) throw new Error('A signed-in screen was drawn outside its guard')
  return citizen
}

export function setCitizen(citizen: Citizen) {
  useSession.setState({ citizen })
}

/** There is nothing to clear here: main replaces the whole document. */
export function endVisit() {
  void call('visit.end', {})
}
