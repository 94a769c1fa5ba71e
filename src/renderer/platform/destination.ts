import { keepDraft } from './drafts'
import { paths } from './paths'
import { useSession } from './session'

declare module './drafts' {
  interface Drafts {
    /** What a visitor chose before signing in. They are taken there instead of to the home page. */
    destination: { path: string }
  }
}

export const chooseDestination = (path: string) => keepDraft('destination', { path })

/** Gives the props of a link to a screen that needs an account. A visitor's link leads there through the sign-in. */
export function useLinkThroughSignIn() {
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  return (path: string): { to: string; onClick?: () => void } =>
    isSignedIn ? { to: path } : { to: paths.signIn, onClick: () => chooseDestination(path) }
}
