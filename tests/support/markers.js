// Looks for a visit's values wherever they could outlive it. Launch with `trace: false`: tracing keeps copies in the page.
import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** Uses main's own debugger, which still works after a crash has cost Playwright its page. */
const heapSnapshot = (app, windowId) =>
  app.evaluate(async ({ BrowserWindow }, id) => {
    const protocol = (id ? BrowserWindow.fromId(id) : BrowserWindow.getAllWindows()[0]).webContents.debugger
    const wasAttached = protocol.isAttached()
    if (!wasAttached) protocol.attach()
    const chunks = []
    const collect = (_event, name, { chunk }) => name === 'HeapProfiler.addHeapSnapshotChunk' && chunks.push(chunk)
    protocol.on('message', collect)
    await protocol.sendCommand('HeapProfiler.takeHeapSnapshot')
    await protocol.sendCommand('HeapProfiler.disable')
    protocol.off('message', collect)
    if (!wasAttached) protocol.detach()
    return JSON.parse(chunks.join('')).strings.join('\n')
  }, windowId)

const browserState = (app, windowId) =>
  app.evaluate(async ({ BrowserWindow, webContents }, id) => {
    const contents = (id ? BrowserWindow.fromId(id) : BrowserWindow.getAllWindows()[0]).webContents
    const read = (code) => contents.executeJavaScript(`(async () => JSON.stringify(${code}))()`)
    return {
      page: await read(`[document.documentElement.outerHTML, name,
        [...document.querySelectorAll('input, textarea')].map((field) => field.value)]`),
      storage: await read('[localStorage, sessionStorage, await indexedDB.databases()]'),
      cookies: JSON.stringify(await contents.session.cookies.get({})),
      history: webContents
        .getAllWebContents()
        .flatMap((each) => each.navigationHistory.getAllEntries())
        .map(({ url, title, pageState }) => url + title + atob(pageState ?? '').replaceAll('\0', ''))
        .join('\n'),
    }
  }, windowId)

/** As another program would see it. xclip fails on a selection that is empty, and only that is forgiven. */
export async function readSelection(name, env = {}) {
  const options = { env: { ...process.env, ...env }, timeout: 10_000 }
  try {
    return (await promisify(execFile)('xclip', ['-out', '-selection', name], options)).stdout
  } catch (error) {
    if (/not available|no owner/i.test(error.stderr)) return ''
    throw error
  }
}

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
}

function nameAndContent(path) {
  try {
    return Buffer.concat([Buffer.from(path), readFileSync(path)])
  } catch (error) {
    if (error.code === 'ENOENT') return Buffer.from(path)
    throw error
  }
}

/**
 * Resolves to `[{ place, marker }]`. The places are `heap`, `page`, `storage`, `cookies`, `history`, `clipboard`,
 * `primary`, and the path of any file in the profile (logs and caches included) or in `folders`. Give there the app's
 * TMPDIR and CUPS's spool. `env` names the display, if the test has its own. The embedded sandbox keeps its data in
 * the profile, so run against a separate one. `windowId` chooses one of a counter's two windows.
 */
export async function findMarkers({ app, profile, windowId }, markers, { folders = [], env } = {}) {
  const texts = {
    heap: await heapSnapshot(app, windowId),
    ...(await browserState(app, windowId)),
    clipboard: await readSelection('clipboard', env),
    primary: await readSelection('primary', env),
  }
  const found = Object.entries(texts).flatMap(([place, text]) =>
    markers.filter((marker) => text.includes(marker)).map((marker) => ({ place, marker })),
  )
  for (const place of [profile, ...folders].flatMap(filesUnder)) {
    const bytes = nameAndContent(place)
    for (const marker of markers) {
      if (bytes.includes(marker) || bytes.includes(Buffer.from(marker, 'utf16le'))) found.push({ place, marker })
    }
  }
  return found
}
