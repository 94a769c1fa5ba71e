// Where a signed-in citizen stands at each step of an errand. It says only what was read or done, and guesses nothing.
import type { Due } from '../../../shared/contract/payments'
import type { RequestSummary } from '../../../shared/contract/requests'
import { sortKeyOf } from '../../../shared/dates'
import { CERTIFICATE_FORM_ID, type FormId } from '../../../shared/forms/catalogue'
import { isSubjectOf } from '../../../shared/forms/request-subjects'
import type { Errand, ErrandStep } from '../../../shared/guide'
import { splitByPaid, type DueBill } from '../../../shared/payments/bills'
import { useDraft } from '../../platform/drafts'
import { useRead } from '../../platform/reads'
import { useSession } from '../../platform/session'

declare module '../../platform/drafts' {
  interface Drafts {
    /** The errand that was last opened. A finished job leads on to its next step. */
    errandId: string
    /** The forms filed in this visit. The backend may list them under titles that are not the catalogue's. */
    filedForms: FormId[]
  }
}

/** A certificate's validity. An older request was for some other sale or purchase. */
const LATELY_MS = 30 * 24 * 3600 * 1000
const VEHICLE_CERTIFICATE_FORM_ID = 32

export type Standing =
  | { kind: 'owes'; bills: DueBill[]; isIncomplete: boolean }
  | { kind: 'paying'; bills: DueBill[] }
  | { kind: 'filedLately'; request: RequestSummary }
  | { kind: 'clear' | 'filed' | 'debtsUnknown' | 'requestsUnknown' }

export const isBehindThem = (standing: Standing | undefined) =>
  standing !== undefined && ['clear', 'paying', 'filed', 'filedLately'].includes(standing.kind)

function standingOfDebts({ bills, isIncomplete }: Due): Standing {
  const { owed, awaitingBooking } = splitByPaid(bills)
  if (owed.length > 0) return { kind: 'owes', bills: owed, isIncomplete }
  if (isIncomplete) return { kind: 'debtsUnknown' }
  return awaitingBooking.length > 0 ? { kind: 'paying', bills: awaitingBooking } : { kind: 'clear' }
}

/** A vehicle's certificate has the words of the general one too, but a notary will not take it for a home. */
const isFrom = (id: FormId, subject: string) =>
  isSubjectOf(id, subject) && !(id === CERTIFICATE_FORM_ID && isSubjectOf(VEHICLE_CERTIFICATE_FORM_ID, subject))

/** A listed request has a subject and no form number. */
const latelyFiled = (step: ErrandStep, requests: RequestSummary[]) =>
  requests.find(
    ({ subject, created }) =>
      sortKeyOf(created) > Date.now() - LATELY_MS && step.forms.some(({ id }) => isFrom(id, subject)),
  )

/** One for each step: undefined for a visitor, while it is being read, and when there is nothing to say. */
export function useStandings({ steps }: Errand): (Standing | undefined)[] {
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const hasPayment = steps.some(({ goTo }) => goTo === 'payments')
  const due = useRead('payments.due', {}, { gcTime: 0, enabled: isSignedIn && hasPayment })
  const requests = useRead('requests.list', {}, { gcTime: 0, enabled: isSignedIn })
  const filedForms = useDraft('filedForms') ?? []

  return steps.map((step): Standing | undefined => {
    if (step.goTo === 'payments') {
      if (due.isError) return { kind: 'debtsUnknown' }
      return due.data && !due.isFetching ? standingOfDebts(due.data) : undefined
    }
    if (step.forms.length === 0) return undefined
    if (step.forms.some(({ id }) => filedForms.includes(id))) return { kind: 'filed' }
    if (requests.isError) return { kind: 'requestsUnknown' }
    const request = latelyFiled(step, requests.data ?? [])
    return request && { kind: 'filedLately', request }
  })
}
