// What a person has entered and not yet sent. It outlives screens, so that a look at another one loses nothing, and
// goes with the document when the visit ends. The URL and the history would outlast the visit, so nothing is kept there.
import { create } from 'zustand'

/** Each kind of draft, by its key. The module that owns one adds it with `declare module`. */
export interface Drafts {
  /** From one public page to the next. Never a password, which must not come back once it is out of sight. */
  carriedOver: { taxId: string; email: string }
  /** The demo account that was tapped, for the sign-in forms. */
  demoAccount: { identifier: string; email: string; password: string }
}

const useDrafts = create<Partial<Drafts>>(() => ({}))

export const getDraft = <Key extends keyof Drafts>(key: Key): Partial<Drafts>[Key] => useDrafts.getState()[key]

export const useDraft = <Key extends keyof Drafts>(key: Key): Partial<Drafts>[Key] => useDrafts((drafts) => drafts[key])

export function keepDraft<Key extends keyof Drafts>(key: Key, draft: Drafts[Key]) {
  const change: Partial<Drafts> = {}
  change[key] = draft
  useDrafts.setState(change)
}

export function dropDraft(key: keyof Drafts) {
  useDrafts.setState({ [key]: undefined })
}
