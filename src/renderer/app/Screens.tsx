import { lazy, Suspense, useEffect } from 'react'
import { onShortcut } from '../kiosk/shortcuts'
import { askForStaffPin, useStaffDoor } from '../kiosk/staff-gesture'
import { Routes } from './routes'
import { useServiceState } from '../platform/service-state'
import { terminal } from '../platform/start'

const OutOfService = lazy(() => import('../shell/OutOfService'))
const PinDialog = lazy(() => import('../features/staff/PinDialog'))
const StaffPanel = lazy(() => import('../features/staff/StaffPanel'))

/** The portal, unless something stands in for it. Neither stand-in has a route, so no address leads in or out. */
export function Screens() {
  const service = useServiceState()
  const staff = useStaffDoor(({ stage }) => stage)
  useEffect(() => onShortcut('staffPanel', askForStaffPin), [])

  if (staff === 'open') return <StaffPanel />
  return (
    <>
      {service === 'open' && terminal.configProblems.length === 0 ? <Routes /> : <OutOfService />}
      <Suspense>{staff === 'asking' && <PinDialog />}</Suspense>
    </>
  )
}
