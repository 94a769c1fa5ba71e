import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import { onShortcut } from '../kiosk/shortcuts'
import { askForStaffPin, useStaffAccess } from '../kiosk/staff-gesture'
import { useHasCitizenDisplay } from '../platform/counter'
import { LeftToCitizenContext } from '../ui/fields/left-to-citizen'
import { Routes } from './routes'
import { useServiceState } from '../platform/service-state'
import { usePlatform } from '../platform/provider'

const OutOfService = lazy(() => import('../shell/OutOfService'))
const PinDialog = lazy(() => import('../features/staff/PinDialog'))
const StaffPanel = lazy(() => import('../features/staff/StaffPanel'))

/** The portal, the staff panel or the out-of-service screen. The last two have no route, so no address leads in or out. */
export function Screens({ desk }: { desk?: ReactNode }) {
  const platform = usePlatform()
  const service = useServiceState()
  const staff = useStaffAccess(({ stage }) => stage)
  const hasCitizenDisplay = useHasCitizenDisplay()
  useEffect(() => onShortcut('staffPanel', () => askForStaffPin(platform)), [platform])

  if (staff === 'open') return <StaffPanel />
  return (
    <>
      <LeftToCitizenContext value={hasCitizenDisplay}>
        {service !== 'closed' && platform.terminal.configProblems.length === 0 ? (
          <>
            <Routes />
            {desk}
          </>
        ) : (
          <OutOfService />
        )}
      </LeftToCitizenContext>
      <Suspense>{staff === 'asking' && <PinDialog />}</Suspense>
    </>
  )
}
