import { lazy, useEffect } from 'react'
import { Navigate, Outlet, useRoutes, type RouteObject } from 'react-router-dom'
import { SignInScreen } from '../features/sign-in/SignInScreen'
import { PublicLayout } from '../shell/PublicLayout'
import { CitizensOnly, useIsSignedIn, VisitorsOnly } from './guards'
import { preloadable } from './preloadable'
import { paths } from '../platform/paths'
import { usePlatform } from '../platform/provider'
import { useIsOutage } from '../platform/service-state'

const SignedInLayout = preloadable(() => import('./SignedInLayout'))
const OutageScreen = lazy(() => import('../features/outage/OutageScreen'))
const ForgotPasswordScreen = lazy(() => import('../features/recovery/ForgotPasswordScreen'))
const HomeScreen = preloadable(() => import('../features/home/HomeScreen'))
const CounterHome = preloadable(() => import('./CounterHome'))

const useHomeScreen = () => (usePlatform().terminal.mode === 'counter' ? CounterHome : HomeScreen)

function Home() {
  const Screen = useHomeScreen()
  return <Screen />
}

// Only the resting screen is in the first bundle, which is loaded anew for every visit.
const visitorRoutes: RouteObject[] = [
  { path: paths.signIn, Component: SignInScreen },
  { path: paths.pagesLogin, Component: lazy(() => import('../features/sign-in/PagesLoginScreen')) },
  { path: paths.emailSignIn, Component: lazy(() => import('../features/sign-in/EmailSignInScreen')) },
  { path: paths.taxIdSignIn, Component: lazy(() => import('../features/sign-in/TaxIdSignInScreen')) },
  { path: paths.recovery, Component: lazy(() => import('../features/recovery/RecoveryScreen')) },
  { path: paths.pagesForgotPassword, Component: ForgotPasswordScreen },
  { path: paths.pagesForgotPasswordBoxed, Component: ForgotPasswordScreen },
  { path: paths.register, Component: lazy(() => import('../features/registration/RegisterScreen')) },
  { path: paths.pagesRegister, Component: lazy(() => import('../features/registration/SignUpScreen')) },
  { path: paths.activation, Component: lazy(() => import('../features/registration/ActivationScreen')) },
]

const citizenRoutes: RouteObject[] = [
  { path: paths.home, Component: Home },
  { path: paths.payments, Component: lazy(() => import('../features/payments/PaymentsScreen')) },
  { path: paths.requests, Component: lazy(() => import('../features/requests/RequestsScreen')) },
  { path: paths.request(':id'), Component: lazy(() => import('../features/requests/RequestScreen')) },
  { path: paths.certificate, Component: lazy(() => import('../features/certificate/CertificateScreen')) },
  { path: paths.assets, Component: lazy(() => import('../features/assets/AssetsScreen')) },
  { path: paths.settings, Component: lazy(() => import('../features/settings/SettingsScreen')) },
  { path: paths.catalogue, Component: lazy(() => import('../features/new-request/CatalogueScreen')) },
  { path: paths.newRequest(':formId'), Component: lazy(() => import('../features/new-request/NewRequestScreen')) },
]

const guideRoutes: RouteObject[] = [
  { path: paths.errands, Component: lazy(() => import('../features/guide/ErrandsScreen')) },
  { path: paths.errand(':id'), Component: lazy(() => import('../features/guide/ErrandScreen')) },
  { path: paths.office, Component: lazy(() => import('../features/guide/OfficeScreen')) },
  { path: paths.taxYear, Component: lazy(() => import('../features/tax-year/TaxYearScreen')) },
]

/** The guide is open to everyone, in the frame that they are already in. */
const EitherLayout = () => (useIsSignedIn() ? <SignedInLayout /> : <PublicLayout />)

/** Every visitor's route leads to an account, and so to the backend. */
const NeedsBackend = () => (useIsOutage() ? <OutageScreen /> : <Outlet />)

const routes: RouteObject[] = [
  { index: true, element: <Navigate to={paths.pagesLogin} replace /> },
  {
    Component: VisitorsOnly,
    children: [{ Component: PublicLayout, children: [{ Component: NeedsBackend, children: visitorRoutes }] }],
  },
  {
    Component: CitizensOnly,
    children: [{ Component: SignedInLayout, children: citizenRoutes }],
  },
  { Component: EitherLayout, children: guideRoutes },
  // From there the guard sends a citizen on to the home page.
  { path: '*', element: <Navigate to={paths.signIn} replace /> },
]

export function Routes() {
  const home = useHomeScreen()
  // The code for after the sign-in is loaded while the person types.
  useEffect(() => {
    const preload = () => void Promise.all([SignedInLayout.preload(), home.preload()])
    document.addEventListener('input', preload, { once: true })
    return () => document.removeEventListener('input', preload)
  }, [home])
  return useRoutes(routes)
}
