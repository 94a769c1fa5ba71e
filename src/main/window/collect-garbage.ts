import type { WebContents } from 'electron'

// Each collection runs as a task of its own. In the middle of a script, it would also free an answer that a test driver
// is waiting for.

/** V8 keeps a dead document through two collections. Its most thorough kind would also drop the page's compiled code. */
const COLLECT_IN_PAGE = `(async () => {
  for (let pass = 0; pass < 3; pass++) await gc({ type: 'major', execution: 'async' })
})()`

/** Only this kind gives the room back to the system. */
const COLLECT_IN_MAIN = `gc({ type: 'major', flavor: 'last-resort', execution: 'async' })`

/** Frees what ended visits left. Left to itself, V8 keeps hundreds of dead documents and lets main's heap double. */
export function collectEndedVisits(page: WebContents) {
  if (page.isDestroyed()) return
  // It rejects if this document is replaced first, and then the next one collects.
  page.mainFrame.executeJavaScript(COLLECT_IN_PAGE).catch(() => undefined)

  // Main has no `gc`, but a context that is made after the flag is set has, and they share one heap.
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc')
  process.getBuiltinModule('node:vm').runInNewContext(COLLECT_IN_MAIN)
}
