import { useRef } from 'react'
import { usePlatform } from '../../platform/provider'
import { toast } from '../../platform/toast-list'

/** Spaces out the messages that a person asks for. `send` says whether one went; only then does the wait begin. */
export function useResend(send: () => Promise<boolean>, tooSoonMessage: string) {
  const { terminal } = usePlatform()
  const allowedAtMs = useRef(0)
  return async function resend() {
    if (performance.now() < allowedAtMs.current) {
      toast(tooSoonMessage, 'info')
      return false
    }
    const wasSent = await send()
    if (wasSent) allowedAtMs.current = performance.now() + terminal.smsResendSeconds * 1000
    return wasSent
  }
}
