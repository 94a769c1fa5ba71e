import type { InputOf } from '../../shared/contract'
import type { UsbEntry, UsbView } from '../../shared/contract/sources'
import { fail, ok, type Result } from '../../shared/result'
import { matchesSearch } from '../../shared/text'
import type { ForgottenSticks } from '../devices/forgotten-sticks'
import type { Sticks } from '../devices/sticks'
import { offeredEntries } from './stick-folder'
import { perVisit, type Visit } from '../visit/visit'

/** The page asks again every few seconds. A folder with more entries than this is read again only if it has changed. */
const LARGE_FOLDER_ENTRIES = 500

interface Folder {
  entries: UsbEntry[]
  otherFiles: number
}

const largeFolder = perVisit((): { path?: string; version?: string; folder?: Folder } => ({}))

/** What a visit may see and read of the sticks: everything but those that earlier visits left behind. */
export class StickBrowser {
  constructor(
    private readonly sticks: Sticks,
    private readonly forgotten: ForgottenSticks,
  ) {}

  async list(visit: Visit, query: InputOf<'sources.listStick'>): Promise<Result<UsbView>> {
    const view = await this.view(visit, query)
    // Not a failure: the page keeps asking while it waits for a stick.
    return !view.ok && view.failure.kind === 'device' ? ok({ kind: 'no-stick' }) : view
  }

  async read(path: string, maxBytes: number, signal: AbortSignal) {
    const isForgotten = await this.forgotten.look()
    if (!isForgotten.ok) return isForgotten
    return isForgotten.value(path) ? fail('forbidden') : this.sticks.read(path, maxBytes, signal)
  }

  private async view(visit: Visit, query: InputOf<'sources.listStick'>): Promise<Result<UsbView>> {
    const { path, search = '', from = 0, count = LARGE_FOLDER_ENTRIES } = query
    const isForgotten = await this.forgotten.look()
    if (!isForgotten.ok) return isForgotten
    if (isForgotten.value(path)) return ok({ kind: 'left-behind' })
    const folder = await this.folderAt(visit, path)
    if (!folder.ok) return folder

    const { entries, otherFiles } = folder.value
    const own = entries.filter((entry) => !isForgotten.value(entry.path))
    const leftBehind = own.length < entries.length
    if (leftBehind && own.length === 0) return ok({ kind: 'left-behind' })

    const found = search === '' ? own : own.filter(({ name }) => matchesSearch(name, search))
    return ok({
      kind: 'folder',
      entries: found.slice(from, from + count),
      truncated: found.length > from + count,
      total: found.length,
      otherFiles,
      leftBehind,
    })
  }

  private async folderAt(visit: Visit, path: string): Promise<Result<Folder>> {
    const version = await this.sticks.versionOf(path, visit.signal)
    if (!version.ok) return version
    const kept = largeFolder(visit)
    if (kept.folder && kept.path === path && kept.version === version.value) return ok(kept.folder)

    const listed = await this.sticks.list(path, visit.signal)
    if (!listed.ok) return listed
    const entries = offeredEntries(listed.value)
    const folder = { entries, otherFiles: listed.value.length - entries.length }
    if (listed.value.length > LARGE_FOLDER_ENTRIES) Object.assign(kept, { path, version: version.value, folder })
    return ok(folder)
  }
}
