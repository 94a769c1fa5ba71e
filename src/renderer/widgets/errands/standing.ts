// Where a signed-in citizen stands at each step of an errand. It says only what was read or done, and guesses nothing.
import type { Due } from '../../../shared/contract/payments'
import { CERTIFICATE_FORM_ID, VEHICLE_CERTIFICATE_FORM_ID, type FormId } from '../../../shared/forms/catalogue'
import type { Errand } from '../../../shared/guide'
import { isReportedPaid, type DueBill } from '../../../shared/payments/bills'
import { useDraft } from '../../platform/drafts'
import { useRead } from '../../platform/reads'
import { useSession } from '../../platform/session'

declare module '../../platform/drafts' {
  interface Drafts {
    /** The errand that was last opened. A finished job leads on to its next step. */
    errandId: string
    /** The forms filed in this visit. The backend's list does not say which form an earlier request came from. */
    filedForms: FormId[]
    /** They were told that a payment is not booked yet, and ask for a certificate all the same. */
    wantsCertificateNow: true
  }
}

export type Standing =
  | { kind: 'owes'; bills: DueBill[]; isIncomplete: boolean }
  | { kind: 'paying'; bills: DueBill[] }
  | { kind: 'clear' | 'filed' | 'debtsUnknown' | 'awaitsBooking' }

export const isBehindThem = (standing: Standing | undefined) =>
  standing !== undefined && ['clear', 'paying', 'filed'].includes(standing.kind)

const isCertificate = (formId: FormId) => formId === CERTIFICATE_FORM_ID || formId === VEHICLE_CERTIFICATE_FORM_ID

/** How the debts stand, if this form is a certificate that would show one which has just been paid. */
export function useUnbookedDebts(formId: FormId) {
  const insists = useDraft('wantsCertificateNow')
  const enabled = isCertificate(formId) && !insists
  const due = useRead('payments.due', {}, { gcTime: 0, enabled })
  return enabled && due.data?.bills.some(isReportedPaid) ? standingOfDebts(due.data) : undefined
}

function standingOfDebts({ bills, isIncomplete }: Due): Standing {
  if (!bills.every(isReportedPaid)) return { kind: 'owes', bills, isIncomplete }
  if (isIncomplete) return { kind: 'debtsUnknown' }
  return bills.length > 0 ? { kind: 'paying', bills } : { kind: 'clear' }
}

/** One for each step: undefined for a visitor, while it is being read, and when there is nothing to say. */
export function useStandings({ steps }: Errand): (Standing | undefined)[] {
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const hasPayment = steps.some(({ goTo }) => goTo === 'payments')
  const due = useRead('payments.due', {}, { gcTime: 0, enabled: isSignedIn && hasPayment })
  const filedForms = useDraft('filedForms') ?? []

  return steps.map((step): Standing | undefined => {
    if (step.goTo === 'payments') {
      if (due.isError) return { kind: 'debtsUnknown' }
      return due.data && !due.isFetching ? standingOfDebts(due.data) : undefined
    }
    if (step.forms.some(({ id }) => filedForms.includes(id))) return { kind: 'filed' }
    // A certificate shows every debt that the office has not booked as paid.
    const hasCertificate = step.forms.some(({ id }) => isCertificate(id))
    return hasCertificate && due.data?.bills.some(isReportedPaid) ? { kind: 'awaitsBooking' } : undefined
  })
}
