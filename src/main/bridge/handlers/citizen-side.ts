import type { citizenSideMethods } from '../../../shared/contract/citizen-side'
import { done } from '../../../shared/result'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const citizenSideHandlers = ({ citizenSide }: Services): HandlersOf<typeof citizenSideMethods> => ({
  'citizenSide.answer': ({ questionId, answer }, visit) => citizenSide.answer(visit, questionId, answer),
  'counter.cancelStep': (_input, visit) => {
    citizenSide.cancel(visit)
    return done
  },
  'counter.moveOn': (_input, visit) => {
    citizenSide.moveOn(visit)
    return done
  },
})
