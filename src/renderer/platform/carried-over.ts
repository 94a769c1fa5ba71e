import { useEffect } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { getDraft, keepDraft, type Drafts } from './drafts'

/** What was typed on an earlier public page, for this one to start from. */
export const carriedOver = () => ({ taxId: '', email: '', ...getDraft('carriedOver') })

/** Keeps the CNP and the email that are typed in `form` for the next page. A key press draws nothing for this. */
export function useCarryOver<Values extends Partial<Drafts['carriedOver']>>(form: UseFormReturn<Values>) {
  useEffect(() => {
    function keep({ taxId, email }: Values) {
      const before = carriedOver()
      keepDraft('carriedOver', { taxId: taxId ?? before.taxId, email: email ?? before.email })
    }
    return form.subscribe({ formState: { values: true }, callback: ({ values }) => keep(values) })
  }, [form])
}
