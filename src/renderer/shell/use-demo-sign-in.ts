import { useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { dropDraft, keepDraft, type Drafts } from '../platform/drafts'
import { paths } from '../platform/paths'

const SIGN_IN_PATHS: string[] = [paths.signIn, paths.pagesLogin, paths.emailSignIn, paths.taxIdSignIn]

/** Gives the function that fills in a sign-in form, going to one if need be. Leaving those pages drops the draft. */
export function useDemoSignIn() {
  const navigate = useNavigate()
  const isOnSignIn = SIGN_IN_PATHS.includes(useLocation().pathname)
  useEffect(() => {
    if (!isOnSignIn) dropDraft('demoAccount')
  }, [isOnSignIn])

  return (account: Drafts['demoAccount']) => {
    // A new object, so that tapping the same account again fills the form in again.
    keepDraft('demoAccount', { ...account })
    if (!isOnSignIn) void navigate(paths.signIn)
  }
}
