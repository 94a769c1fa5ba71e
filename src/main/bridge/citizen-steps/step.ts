import { z } from 'zod'
import type { ConfirmedName, InputOf, MethodName, OutputOf } from '../../../shared/contract'
import {
  citizenAnswer,
  type CitizenAnswer,
  type CitizenView,
  type Question,
} from '../../../shared/contract/citizen-side'
import type { Purpose } from '../../../shared/contract/method'
import type { Citizen } from '../../../shared/contract/session'
import { fail, type Result } from '../../../shared/result'
import { subjectOf, type CitizenSide } from '../../counter/citizen-side'
import { isRepeatAgreed, takeAgreement } from '../../sending/questions'
import type { Visit } from '../../visit/visit'

type Fields = Record<string, unknown>

/** A question's purpose is what the contract says that the citizen confirms. */
export type Asked = Omit<Question, 'purpose'>

/** The citizen's part in one action, at a counter that has a display for them. */
export interface Step<Input, Output> {
  /** Made from the checked input and from what main holds. Null when this call needs nothing from the citizen. */
  question(input: Input, visit: Visit): Result<Asked | null> | Promise<Result<Asked | null>>
  /** The fields of the input that are the citizen's. They replace whatever the clerk's page sent. */
  fields?(answer: CitizenAnswer, sent: Fields): Fields
  /** What the citizen is told when the action answers `output`, if it is not simply that it is done. */
  outcome?(output: Output, purpose: Purpose): CitizenView | undefined
}

export type StepOf<Name extends MethodName> = Step<InputOf<Name>, OutputOf<Name>>
export type Steps = { [Name in ConfirmedName]: StepOf<Name> }

/** Anything that is not an object has no fields, and the action's schema then refuses it. */
export const fieldsOf = (sent: unknown): Fields => z.record(z.string(), z.unknown()).catch({}).parse(sent)

type Person = Pick<Citizen, 'surname' | 'firstName'> &
  Partial<Pick<Citizen, 'companyName' | 'taxId' | 'email' | 'phone'>>

export function factsOf({ surname, firstName, companyName, taxId, email, phone }: Person): Question['facts'] {
  return { name: `${surname} ${firstName}`, companyName, taxId, email, phone }
}

const NO_ANSWER = citizenAnswer.parse({})

/** Fits every schema, so that the clerk's part can be checked before the citizen is asked. No handler ever gets it. */
const STAND_IN: CitizenAnswer = {
  ...NO_ANSWER,
  currentPassword: 'stand-in',
  password: 'stand-in',
  confirmation: 'stand-in',
  code: '00000',
  pin: '00000000',
  termsAccepted: true,
}

interface Call<Input, Output> {
  purpose: Purpose
  schema: z.ZodType<Input>
  sent: unknown
  visit: Visit
  handle: (input: Input) => Promise<Result<Output>>
}

/**
 * Undefined if the clerk's part of the input is wrong. Otherwise it gives the work: ask the citizen, complete the input
 * with their answer, run the action, and tell them how it ended.
 */
export function prepareStep<Input, Output>(
  citizenSide: CitizenSide,
  step: Step<Input, Output>,
  { purpose, schema, sent, visit, handle }: Call<Input, Output>,
) {
  const clerks = fieldsOf(sent)
  const inputWith = (answer: CitizenAnswer) => schema.safeParse({ ...clerks, ...step.fields?.(answer, clerks) })
  const draft = inputWith(STAND_IN)
  if (!draft.success) return undefined

  async function handleWith(answer: CitizenAnswer) {
    const input = inputWith(answer)
    return input.success ? handle(input.data) : fail('invalid-input')
  }

  const work = async (): Promise<Result<Output>> => {
    const question = await step.question(draft.data, visit)
    if (!question.ok) return question
    if (!question.value) return handleWith(NO_ANSWER)
    const answer = await citizenSide.ask(visit, { ...question.value, purpose, isResend: isRepeatAgreed(visit) })
    if (!answer.ok) return answer

    // If the handler throws, nobody knows what it has sent.
    let ending: CitizenView = { kind: 'failed', purpose, failure: { kind: 'unconfirmed' } }
    try {
      const result = await handleWith(answer.value)
      if (result.ok) ending = step.outcome?.(result.value, purpose) ?? { kind: 'done', purpose }
      else ending = { kind: 'failed', purpose, failure: result.failure }
      return result
    } finally {
      citizenSide.finishWork(visit, 'purpose' in ending ? { ...ending, subject: subjectOf(question.value) } : ending)
    }
  }

  // The clerk's yes to a resend ends with the step, even if the citizen has declined and nothing was sent.
  return () => work().finally(() => takeAgreement(visit))
}
