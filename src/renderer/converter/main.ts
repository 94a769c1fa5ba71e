// The converter's page. Main hands it a port through the preload, and then one conversion at a time.
import type { Conversion } from '../../shared/conversions'
import { answer } from './conversions'

addEventListener('message', ({ ports: [port] }) => {
  if (!port) return
  port.onmessage = ({ data }: MessageEvent<Conversion>) => void answer(data, (message) => port.postMessage(message))
})
