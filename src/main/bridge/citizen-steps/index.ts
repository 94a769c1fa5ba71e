import { accountSteps } from './accounts'
import { filingSteps } from './filings'
import { paymentSteps } from './payments'
import type { Steps } from './step'

/** The actions that wait for the citizen whenever a counter's second display is there. */
export const CITIZEN_STEPS: Steps = { ...accountSteps, ...filingSteps, ...paymentSteps }
