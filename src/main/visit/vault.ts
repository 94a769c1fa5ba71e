import { z } from 'zod'
import { citizen, signInBy } from '../../shared/contract/session'
import type { AuditLog } from '../base/audit-log'
import type { Keyring } from '../base/keyring'
import type { StoredFile } from '../base/stored-file'
import { oneAtATime } from '../base/waiting'

const FORMAT_VERSION = 1
const TOKEN_KEY = 'dgitl-web-app-token'
const USER_KEY = 'dgitl-web-app-user'

const stored = z.object({
  version: z.literal(FORMAT_VERSION),
  [TOKEN_KEY]: z.string(),
  [USER_KEY]: z.string(),
  lastActivityMs: z.number(),
})
const storedUser = z.object({ citizen, by: signInBy })

export type SignedIn = z.infer<typeof storedUser> & { token: string }

/**
 * Carries a counter's "Keep me logged in" over a restart, encrypted by the keyring. Every other visit
 * lives in memory alone, so a power cut leaves nothing of it. So does this one where there is no keyring.
 */
export class Vault {
  private content?: z.infer<typeof stored>
  /** Changes are made in order, so that a slow save cannot land after the clearing that followed it. */
  private readonly inTurn = oneAtATime()

  constructor(
    private readonly file: StoredFile,
    private readonly keyring: Keyring,
    private readonly audit: AuditLog,
  ) {}

  save({ token, ...user }: SignedIn, lastActivityMs: number) {
    return this.change(async () => {
      if (!(await this.keyring.isReal())) return this.audit.record('vault.memory-only', {})
      this.content = {
        version: FORMAT_VERSION,
        [TOKEN_KEY]: await this.keyring.encrypt(token),
        [USER_KEY]: await this.keyring.encrypt(JSON.stringify(user)),
        lastActivityMs,
      }
      await this.file.write(this.content)
    })
  }

  noteActivity(lastActivityMs: number) {
    return this.change(async () => this.content && this.file.write({ ...this.content, lastActivityMs }))
  }

  clear() {
    return this.change(() => {
      this.content = undefined
      return this.file.remove()
    })
  }

  /** What was saved, if its last activity was recent enough. The keyring is left alone otherwise. */
  async open(activeSinceMs: number, nowMs: number): Promise<SignedIn | undefined> {
    const raw = await this.file.read()
    if (raw === undefined) return undefined
    try {
      const content = stored.parse(raw)
      if (content.lastActivityMs < activeSinceMs || content.lastActivityMs > nowMs) return undefined
      const user = storedUser.parse(JSON.parse(await this.keyring.decrypt(content[USER_KEY])))
      return { ...user, token: await this.keyring.decrypt(content[TOKEN_KEY]) }
    } catch {
      this.audit.record('vault.unreadable', {})
      return undefined
    }
  }

  private change(work: () => Promise<unknown>) {
    return this.inTurn(work).then(
      () => undefined,
      () => this.audit.record('vault.write-failed', {}),
    )
  }
}
