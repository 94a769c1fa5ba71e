import { lazy, Suspense, useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { closeHelp, useHelpDialog } from '../platform/help-dialog'
import { useLockingPayment } from '../platform/session'
import { ScreenBoundary } from '../widgets/ScreenBoundary'

const DIALOGS = {
  faq: lazy(() => import('../features/help/FaqDialog')),
  support: lazy(() => import('../features/help/SupportDialog')),
}

/**
 * Draws the help dialog that a screen has asked for, until it is closed or the route changes. A lock closes it too,
 * because the support form shows the account's name and contacts.
 */
export function HelpHost() {
  const { pathname } = useLocation()
  const open = useHelpDialog((dialog) => dialog.open)
  const isLocked = useLockingPayment() !== null
  useEffect(() => closeHelp, [pathname, isLocked])
  if (!open) return null
  const Dialog = DIALOGS[open]
  return (
    <ScreenBoundary>
      <Suspense>
        <Dialog onClose={closeHelp} />
      </Suspense>
    </ScreenBoundary>
  )
}
