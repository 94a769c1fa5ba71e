// The converter's page. Main hands it a port through the preload, and then one conversion at a time.
import type { Conversion } from '../../shared/conversions'
import { answer } from './conversions'

// pdf.js waits for animation frames while it draws for a screen, and a hidden page never gets one.
window.requestAnimationFrame = (next) => window.setTimeout(() => next(performance.now()))

addEventListener('message', ({ ports: [port] }) => {
  if (!port) return
  port.onmessage = ({ data }: MessageEvent<Conversion>) => void answer(data, (message) => port.postMessage(message))
})
