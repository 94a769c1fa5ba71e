import type { WebContents } from 'electron'
import { z } from 'zod'

const SILENCE_DIALOGS = 'window.print = window.alert = () => {}; window.confirm = () => false'
const attached = z.object({ sessionId: z.string() })

/**
 * A file picker or a print dialog shows the whole disk, and a bank's page is free to ask for either. Electron has no
 * hook for them; the DevTools protocol has, and it works in-process with the developer tools off.
 */
export function denyNativeDialogs(contents: WebContents) {
  const protocol = contents.debugger
  // A locked terminal guards every page, so the card gateway's page may be guarded already.
  if (protocol.isAttached()) return

  function guard(sessionId?: string) {
    // The commands run in order. Only a worker or a closed frame refuses them, and neither can open a dialog.
    const send = (command: string, parameters = {}) =>
      void protocol.sendCommand(command, parameters, sessionId).catch(() => undefined)
    send('Page.enable')
    send('Page.setInterceptFileChooserDialog', { enabled: true, cancel: true })
    send('Page.addScriptToEvaluateOnNewDocument', { source: SILENCE_DIALOGS, runImmediately: true })
    // A frame from another site, such as a 3-D Secure check, is a target of its own and must be guarded too.
    // It is not paused meanwhile, because with `waitForDebuggerOnStart` it never loads.
    send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: true })
  }

  protocol.on('message', (_event, name, parameters) => {
    if (name === 'Target.attachedToTarget') guard(attached.parse(parameters).sessionId)
  })
  protocol.attach()
  guard()
}
