import { useRef } from 'react'
import { terminal } from '../../platform/start'
import { toast } from '../../platform/toast-list'

/** Spaces out the messages that a person asks for. `send` says whether one went; only then does the wait begin. */
export function useResend(send: () => Promise<boolean>, tooSoonMessage: string) {
  const allowedAtMs = useRef(0)
  async function resend() {
    if (performance.now() < allowedAtMs.current) toast(tooSoonMessage, 'info')
    else if (await send()) allowedAtMs.current = performance.now() + terminal.smsResendSeconds * 1000
  }
  return () => void resend()
}
