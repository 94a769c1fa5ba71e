import { useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { create } from 'zustand'
import { paths } from './paths'

export interface SignInDraft {
  identifier: string
  email: string
  password: string
}

/** What the sign-in forms are to be filled in with: the demo account that was tapped. */
export const useSignInDraft = create<{ draft?: SignInDraft }>(() => ({}))

const SIGN_IN_PATHS: string[] = [paths.signIn, paths.pagesLogin, paths.emailSignIn]

/** Gives the function that fills in a sign-in form, going to one if need be. Leaving those pages drops the draft. */
export function useOfferSignInDraft() {
  const navigate = useNavigate()
  const isOnSignIn = SIGN_IN_PATHS.includes(useLocation().pathname)
  useEffect(() => {
    if (!isOnSignIn) useSignInDraft.setState({ draft: undefined })
  }, [isOnSignIn])

  return (draft: SignInDraft) => {
    // A copy, so that tapping the same account again fills the form in again.
    useSignInDraft.setState({ draft: { ...draft } })
    if (!isOnSignIn) void navigate(paths.signIn)
  }
}
