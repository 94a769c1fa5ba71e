import type { WebContents } from 'electron'

/**
 * Only V8's most thorough collection frees a dead document whole, and gives the room back to the system. It runs as a
 * task of its own: in the middle of a script, it would also free an answer that a test driver is waiting for.
 */
const COLLECT = `gc({ type: 'major', flavor: 'last-resort', execution: 'async' })`

/** Frees what ended visits left. Left to itself, V8 keeps hundreds of dead documents and lets main's heap double. */
export function collectEndedVisits(page: WebContents) {
  if (page.isDestroyed()) return
  // It rejects if this document is replaced first, and then the next one collects.
  page.mainFrame.executeJavaScript(COLLECT).catch(() => undefined)

  // Main has no `gc`, but a context that is made after the flag is set has, and they share one heap.
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc')
  process.getBuiltinModule('node:vm').runInNewContext(COLLECT)
}
