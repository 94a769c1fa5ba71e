import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import { CALL_CHANNEL, EVENT_CHANNEL } from '../shared/bridge-channels'

// The build fills these in from the contract, so that neither the preload nor the page loads zod.
declare const METHOD_NAMES: string[]
declare const INVALIDATIONS: unknown

function on(name: string, listener: (payload: unknown) => void) {
  // The IPC event holds ipcRenderer itself, so only the payload is passed on.
  const forward = (_event: IpcRendererEvent, sent: unknown, payload: unknown) => {
    if (sent === name) listener(payload)
  }
  ipcRenderer.on(EVENT_CHANNEL, forward)
  return () => void ipcRenderer.off(EVENT_CHANNEL, forward)
}

contextBridge.exposeInMainWorld('dgitl', {
  ...Object.fromEntries(
    METHOD_NAMES.map((name) => [name, (input: unknown = {}) => ipcRenderer.invoke(CALL_CHANNEL, name, input)]),
  ),
  on,
  invalidations: INVALIDATIONS,
})
