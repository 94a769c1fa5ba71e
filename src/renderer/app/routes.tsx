import { lazy } from 'react'
import { Navigate, useRoutes, type RouteObject } from 'react-router-dom'
import { SignInScreen } from '../features/sign-in/SignInScreen'
import { PublicLayout } from '../shell/PublicLayout'
import { CitizensOnly, VisitorsOnly } from './guards'
import { paths } from './paths'

// Only the resting screen is in the first bundle, which is loaded anew for every visit.
const visitorRoutes: RouteObject[] = [
  { path: paths.signIn, Component: SignInScreen },
  { path: paths.pagesLogin, Component: SignInScreen },
]

const citizenRoutes: RouteObject[] = [
  { path: paths.home, Component: lazy(() => import('../features/home/HomeScreen')) },
  { path: paths.requests, Component: lazy(() => import('../features/requests/RequestsScreen')) },
  { path: paths.request(':id'), Component: lazy(() => import('../features/requests/RequestScreen')) },
  { path: paths.certificate, Component: lazy(() => import('../features/certificate/CertificateScreen')) },
  { path: paths.settings, Component: lazy(() => import('../features/settings/SettingsScreen')) },
]

const routes: RouteObject[] = [
  { index: true, element: <Navigate to={paths.pagesLogin} replace /> },
  { Component: VisitorsOnly, children: [{ Component: PublicLayout, children: visitorRoutes }] },
  {
    Component: CitizensOnly,
    children: [{ Component: lazy(() => import('../shell/CitizenLayout')), children: citizenRoutes }],
  },
  // From there the guard sends a citizen on to the home page.
  { path: '*', element: <Navigate to={paths.signIn} replace /> },
]

export const Routes = () => useRoutes(routes)
