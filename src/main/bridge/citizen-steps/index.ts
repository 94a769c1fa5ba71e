import type { MethodName } from '../../../shared/contract'
import { accountSteps } from './accounts'
import { filingSteps } from './filings'
import { paymentSteps } from './payments'
import type { StepOf, Steps } from './step'

/** The type check fails here until every action that the citizen confirms has its step. */
const steps: Steps = { ...accountSteps, ...filingSteps, ...paymentSteps }

export const CITIZEN_STEPS: { [Name in MethodName]?: StepOf<Name> } = steps
