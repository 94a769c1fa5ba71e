import { useEffect } from 'react'
import { getDraft, keepDraft, type Drafts } from './drafts'

/** What was typed on an earlier public page, for this one to start from. */
export const carriedOver = () => ({ taxId: '', email: '', ...getDraft('carriedOver') })

/** Keeps what is typed on this page for the next one. */
export function useCarryOver({ taxId, email }: Partial<Drafts['carriedOver']>) {
  useEffect(() => {
    const before = carriedOver()
    keepDraft('carriedOver', { taxId: taxId ?? before.taxId, email: email ?? before.email })
  }, [taxId, email])
}
