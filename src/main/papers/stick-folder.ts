import type { UsbEntry } from '../../shared/contract/sources'
import type { StickEntry } from '../devices/sticks'
import { cleanFileName, mayBeAPaper } from './file-names'

/** What a person is offered from a folder: its folders, then the files that may be papers, the newest first. */
export function offeredEntries(entries: StickEntry[]): UsbEntry[] {
  const alphabet = new Intl.Collator('ro', { numeric: true })
  return entries
    .filter(({ kind, name }) => kind === 'folder' || mayBeAPaper(name))
    .sort(
      (a, b) =>
        Number(a.kind === 'file') - Number(b.kind === 'file') ||
        b.modifiedAtMs - a.modifiedAtMs ||
        alphabet.compare(a.name, b.name),
    )
    .map(({ kind, name, path, sizeBytes, modifiedAtMs }) =>
      kind === 'folder'
        ? { kind, name: cleanFileName(name), path }
        : { kind, name: cleanFileName(name), path, sizeBytes, modifiedAtMs },
    )
}
