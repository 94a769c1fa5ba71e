import { useEffect } from 'react'
import { NavigationType, useBlocker } from 'react-router-dom'
import { useWaiting } from '../../platform/act'
import { hasWorkOnScreen, useConfirmErasing } from '../../platform/unsent-work'

const isWaiting = () => useWaiting.getState().calls > 0

/**
 * Asks before a move to another screen loses what was typed. It also stops a mouse's back and forward buttons under
 * "Please wait". Both are here because a router takes only one blocker.
 */
export function useGuardedNavigation() {
  const confirmErasing = useConfirmErasing()
  const blocker = useBlocker(
    ({ historyAction }) => hasWorkOnScreen() || (historyAction === NavigationType.Pop && isWaiting()),
  )
  useEffect(() => {
    if (blocker.state !== 'blocked') return
    if (isWaiting() || !hasWorkOnScreen()) blocker.reset()
    else void confirmErasing().then((discards) => (discards ? blocker.proceed() : blocker.reset()))
  }, [blocker, confirmErasing])
}
