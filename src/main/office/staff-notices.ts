import { randomUUID } from 'node:crypto'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { NoticeReach, StaffNotice } from '../../shared/contract/office'
import { MAX_STAFF_NOTICES, type Day, type OfficeNotice } from '../../shared/office'
import { fail, ok, type Result } from '../../shared/result'
import { replaceFile } from '../base/replace-file'
import type { StoredFile } from '../base/stored-file'
import { within } from '../base/waiting'
import type { SharedFolder } from '../sending/shared-folder'
import { board, NOTICES_VERSION, readSigned, signed, type Board } from './notice-file'

const FILE_NAME = /^notices-\w+\.json$/
const SHARE_WAIT_MS = 3000
const LOOK_INTERVAL_MS = 2000
const EXCHANGE_INTERVAL_MS = 30_000

export interface NoticeParts {
  file: StoredFile
  sharedFolder: SharedFolder | undefined
  officeKey: string | undefined
  date: () => Day
}

/**
 * The notices that staff post. Each terminal keeps all that it has heard of and writes them to a file of its own on
 * the share, so any terminal can take down any notice, and none is lost while the share is away.
 */
export class StaffNotices {
  readonly loaded: Promise<void>
  private board: Board = { version: NOTICES_VERSION, notices: [], removed: [] }
  private exchanging?: Promise<boolean>

  constructor(private readonly parts: NoticeParts) {
    this.loaded = parts.file.read().then((stored) => this.merge(board.safeParse(stored).data ?? {}))
  }

  /** Those of today and of days to come. */
  get standing(): StaffNotice[] {
    const date = this.parts.date()
    return this.board.notices.filter(({ until = date }) => until >= date)
  }

  async post(notice: OfficeNotice): Promise<Result<NoticeReach>> {
    await this.loaded
    if (this.standing.length >= MAX_STAFF_NOTICES) return fail('invalid-input')
    return this.change({ notices: [{ id: randomUUID(), ...notice }] })
  }

  remove(id: string) {
    return this.change({ removed: [id] })
  }

  /** Reads the share between visits only, so that no payment waits behind it. */
  watch(isAtRest: () => boolean) {
    let dueAtMs = 0
    return setInterval(() => {
      if (performance.now() < dueAtMs || !isAtRest() || this.exchanging) return
      dueAtMs = performance.now() + EXCHANGE_INTERVAL_MS
      void this.exchange()
    }, LOOK_INTERVAL_MS).unref()
  }

  /** Whether the share has all that this terminal knows. On a hung share it never settles. */
  exchange(): Promise<boolean> {
    const { sharedFolder, officeKey } = this.parts
    if (!sharedFolder || !officeKey) return Promise.resolve(false)
    const exchanging = this.loaded
      .then(() => sharedFolder.use((folder, terminal) => this.readAndWrite(folder, terminal, officeKey)))
      .catch(() => false)
      .finally(() => {
        if (this.exchanging === exchanging) this.exchanging = undefined
      })
    this.exchanging = exchanging
    return exchanging
  }

  private async change(change: Partial<Board>): Promise<Result<NoticeReach>> {
    await this.loaded
    const before = this.board
    this.merge(change)
    try {
      await this.parts.file.write(this.board)
    } catch {
      this.board = before
      return fail({ kind: 'device', problem: 'disk-full' })
    }
    if (!this.parts.sharedFolder) return ok('here')
    return ok((await within(SHARE_WAIT_MS, this.exchange())) ? 'shared' : 'waiting')
  }

  /** Sorted by id, so that terminals which know the same hold the same. */
  private merge({ notices = [], removed = [] }: Partial<Board>) {
    const gone = new Set([...this.board.removed, ...removed])
    const byId = new Map([...this.board.notices, ...notices].map((notice) => [notice.id, notice]))
    const kept = [...byId.values()].filter(({ id }) => !gone.has(id)).sort((a, b) => (a.id < b.id ? -1 : 1))
    this.board = { version: NOTICES_VERSION, notices: kept, removed: [...gone].sort() }
  }

  /** One file call at a time. The folder is never created: where a share is not mounted, that would hide the fault. */
  private async readAndWrite(folder: string, terminal: string, officeKey: string) {
    const ownName = `notices-${terminal}.json`
    const before = this.board
    let written: Board = { version: NOTICES_VERSION, notices: [], removed: [] }
    for (const name of (await readdir(folder)).filter((one) => FILE_NAME.test(one))) {
      const found = await readSigned(join(folder, name), officeKey)
      if (found) this.merge(found)
      if (found && name === ownName) written = found
    }
    // A full disk must not keep this terminal from passing the notices on.
    if (!isDeepStrictEqual(before, this.board)) await this.parts.file.write(this.board).catch(() => undefined)
    if (JSON.stringify(written) !== JSON.stringify(this.board)) {
      await replaceFile(join(folder, ownName), signed(this.board, officeKey))
    }
    return true
  }
}
