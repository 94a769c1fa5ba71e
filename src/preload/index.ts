import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import { CALL_CHANNEL, EVENT_CHANNEL, METHODS_ARGUMENT } from '../shared/bridge-channels'

const argument = process.argv.find((candidate) => candidate.startsWith(METHODS_ARGUMENT))
const methodNames = argument?.slice(METHODS_ARGUMENT.length).split(',') ?? []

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
    methodNames.map((name) => [name, (input: unknown = {}) => ipcRenderer.invoke(CALL_CHANNEL, name, input)]),
  ),
  on,
})
