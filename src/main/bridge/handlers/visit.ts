import type { visitMethods } from '../../../shared/contract/visit'
import { done } from '../../../shared/result'
import type { Services } from '../services'
import type { HandlersOf } from '../gate'

export const visitHandlers = ({ visits }: Services): HandlersOf<typeof visitMethods> => ({
  'visit.touch': (_input, visit) => {
    visit.touch()
    return done
  },
  'visit.extend': () => {
    visits.extend()
    return done
  },
  'visit.end': () => {
    visits.end('logout')
    return done
  },
})
