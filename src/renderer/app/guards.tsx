import { useEffect, useState } from 'react'
import { Navigate, Outlet, useLocation } from 'react-router-dom'
import { dropDraft, getDraft } from '../platform/drafts'
import { usePlatform } from '../platform/provider'
import { paths } from '../platform/paths'
import { useSession } from '../platform/session'

export const useIsSignedIn = () => useSession(({ citizen }) => citizen !== null)

export function CitizensOnly() {
  const { call } = usePlatform()
  const { pathname } = useLocation()
  const isSignedIn = useIsSignedIn()
  // Main checks the token on every move: it renews an expired one, and ends the visit if it cannot.
  useEffect(() => void call('session.current', {}), [pathname, call])
  return isSignedIn ? <Outlet /> : <Navigate to={paths.signIn} replace />
}

/** Goes to what was chosen before signing in. That choice is used once. */
function Onwards() {
  const [path] = useState(getDraft('destination')?.path ?? paths.home)
  useEffect(() => dropDraft('destination'), [])
  return <Navigate to={path} replace />
}

export function VisitorsOnly() {
  return useIsSignedIn() ? <Onwards /> : <Outlet />
}
