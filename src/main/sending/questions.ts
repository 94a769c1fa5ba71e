// What the person has been asked in this visit about earlier sendings, and what they have said.
import { randomUUID } from 'node:crypto'
import { done, fail, type Result } from '../../shared/result'
import type { EarlierSending } from '../../shared/sending'
import { perVisit, type Visit } from '../visit/visit'

export interface Question {
  shown: Omit<EarlierSending, 'questionId'>
  /** Differs as soon as anything does that the person would want to know, so an old yes cannot cover it. */
  fingerprint: string
  /** Records that the person has found the earlier sending among the listed rows. */
  recognise(listedId: string): Promise<void>
}

const stateOf = perVisit((): { asked: Map<string, Question>; agreedTo?: string } => ({ asked: new Map() }))

export function ask(visit: Visit, question: Question): EarlierSending {
  const questionId = randomUUID()
  stateOf(visit).asked.set(questionId, question)
  return { questionId, ...question.shown }
}

export function agreeToRepeat(visit: Visit, questionId: string): Result<null> {
  const state = stateOf(visit)
  state.agreedTo = state.asked.get(questionId)?.fingerprint
  return state.agreedTo ? done : fail('not-found')
}

export const isRepeatAgreed = (visit: Visit) => stateOf(visit).agreedTo !== undefined

/** A yes is good for one sending. */
export function takeAgreement(visit: Visit) {
  const { agreedTo } = stateOf(visit)
  stateOf(visit).agreedTo = undefined
  return agreedTo
}

export async function recognise(visit: Visit, questionId: string, listedId: string): Promise<Result<null>> {
  const question = stateOf(visit).asked.get(questionId)
  if (!question?.shown.listed?.some(({ id }) => id === listedId)) return fail('not-found')
  await question.recognise(listedId)
  return done
}
