import { create } from 'zustand'

export interface SignInDraft {
  identifier: string
  email: string
  password: string
}

/** What the sign-in forms are to be filled in with: the demo account that was tapped. */
export const useSignInDraft = create<{ draft?: SignInDraft }>(() => ({}))
