import type { visitMethods } from '../../../shared/contract/visit'
import { done } from '../../../shared/result'
import type { Services } from '../services'
import type { HandlersOf } from '../gate'

export const visitHandlers = ({ visits, config }: Services): HandlersOf<typeof visitMethods> => ({
  'visit.touch': (_input, visit) => {
    visit.touch()
    return done
  },
  'visit.extend': () => {
    visits.extend()
    return done
  },
  'visit.setFinished': ({ finished }, visit) => {
    visit.idle.shorten(finished && config.mode === 'kiosk' ? config.idle.afterFinishSeconds : undefined)
    return done
  },
  'visit.end': () => {
    visits.leave()
    return done
  },
})
