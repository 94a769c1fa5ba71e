import { EventEmitter } from 'node:events'
import { z } from 'zod'
import type { ServiceState } from '../../shared/contract/terminal'
import { done, fail, type Result } from '../../shared/result'
import type { StoredFile } from '../base/stored-file'

const FORMAT_VERSION = 1
const stored = z.object({ version: z.literal(FORMAT_VERSION), closed: z.boolean() })

/**
 * Whether the terminal offers its service. It is out of service while the backend is unreachable, or when staff have
 * closed it. Their choice lasts over a restart.
 */
export class Availability extends EventEmitter<{ changed: [ServiceState] }> {
  /** Settles once the stored choice has been read. */
  readonly loaded: Promise<void>
  private closed = false
  private reachable = true

  constructor(private readonly file: StoredFile) {
    super()
    this.loaded = file.read().then((raw) => {
      this.closed = stored.safeParse(raw).data?.closed ?? false
    })
  }

  get state(): ServiceState {
    if (this.closed) return 'closed'
    return this.reachable ? 'open' : 'unreachable'
  }

  get isReachable() {
    return this.reachable
  }

  setReachable(reachable: boolean) {
    this.reachable = reachable
    this.emit('changed', this.state)
  }

  /** Takes effect even when it cannot be stored; the failure tells staff that it will not outlast a restart. */
  async setClosed(closed: boolean): Promise<Result<null>> {
    await this.loaded
    this.closed = closed
    this.emit('changed', this.state)
    return (closed ? this.file.write({ version: FORMAT_VERSION, closed }) : this.file.remove()).then(
      () => done,
      () => fail({ kind: 'device', problem: 'disk-full' }),
    )
  }
}
