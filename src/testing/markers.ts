// Looks for a visit's values wherever they could outlive it.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type * as Electron from 'electron'
import type { ElectronApplication } from 'playwright/test'

export interface SearchedTerminal {
  app: ElectronApplication
  profile: string
  /** Chooses one of a counter's two windows. */
  windowId?: number
}

export interface Finding {
  /** `heap`, `page`, `storage`, `cookies`, `history`, `clipboard`, `primary`, or the path of a file. */
  place: string
  marker: string
}

/** Runs in main, so it is one function. It uses main's own debugger, which works after a crash has cost Playwright its page. */
async function textsInMemory({ BrowserWindow, webContents, clipboard }: typeof Electron, windowId: number | undefined) {
  const [oldest] = BrowserWindow.getAllWindows().sort((one, other) => one.id - other.id)
  const contents = (windowId ? BrowserWindow.fromId(windowId) : oldest)?.webContents
  if (!contents) throw new Error('The window to search is not open.')

  const protocol = contents.debugger
  const wasAttached = protocol.isAttached()
  if (!wasAttached) protocol.attach()
  const chunks: string[] = []
  function collect(_event: unknown, name: string, { chunk }: { chunk: string }) {
    if (name === 'HeapProfiler.addHeapSnapshotChunk') chunks.push(chunk)
  }
  protocol.on('message', collect)
  await protocol.sendCommand('HeapProfiler.takeHeapSnapshot')
  await protocol.sendCommand('HeapProfiler.disable')
  protocol.off('message', collect)
  if (!wasAttached) protocol.detach()
  const parseSnapshot: (json: string) => { strings: string[] } = JSON.parse

  const read = async (code: string) =>
    String(await contents.executeJavaScript(`(async () => JSON.stringify(${code}))()`))
  // Electron 41 names the selection in an argument, and later versions give it an object of its own.
  const board: { readText(type?: 'selection'): string | Promise<string>; selection?: typeof board } = clipboard
  return {
    heap: parseSnapshot(chunks.join('')).strings.join('\n'),
    page: await read(`[document.documentElement.outerHTML, name,
      [...document.querySelectorAll('input, textarea')].map((field) => field.value)]`),
    storage: await read('[localStorage, sessionStorage, await indexedDB.databases()]'),
    cookies: JSON.stringify(await contents.session.cookies.get({})),
    history: webContents
      .getAllWebContents()
      .flatMap((each) => each.navigationHistory.getAllEntries())
      .map(({ url, title, pageState }) => url + title + atob(pageState ?? '').replaceAll('\0', ''))
      .join('\n'),
    clipboard: await board.readText(),
    primary: await (board.selection?.readText() ?? board.readText('selection')),
  }
}

function filesUnder(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
}

function nameAndContent(path: string) {
  try {
    return Buffer.concat([Buffer.from(path), readFileSync(path)])
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return Buffer.from(path)
    throw error
  }
}

/**
 * Searches the page, the browser and every file in the profile (logs and caches included) and in `folders`. The
 * embedded sandbox keeps its data in the profile, so run against a separate one.
 */
export async function findMarkers(
  { app, profile, windowId }: SearchedTerminal,
  markers: string[],
  { folders = [] }: { folders?: string[] } = {},
): Promise<Finding[]> {
  const texts = await app.evaluate(textsInMemory, windowId)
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
