// The converter's page gets one port to main, and no bridge.
import { ipcRenderer } from 'electron'

ipcRenderer.once('port', ({ ports }) => window.postMessage('port', location.origin, ports))
