import { useEffect } from 'react'
import { Navigate, Outlet, useLocation } from 'react-router-dom'
import { usePlatform } from '../platform/provider'
import { paths } from '../platform/paths'
import { useSession } from '../platform/session'

const useIsSignedIn = () => useSession(({ citizen }) => citizen !== null)

export function CitizensOnly() {
  const { call } = usePlatform()
  const { pathname } = useLocation()
  const isSignedIn = useIsSignedIn()
  // Main checks the token on every move: it renews an expired one, and ends the visit if it cannot.
  useEffect(() => void call('session.current', {}), [pathname, call])
  return isSignedIn ? <Outlet /> : <Navigate to={paths.signIn} replace />
}

export function VisitorsOnly() {
  return useIsSignedIn() ? <Navigate to={paths.home} replace /> : <Outlet />
}
