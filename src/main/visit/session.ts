import { setTimeout as sleep } from 'node:timers/promises'
import type { Citizen, SignInOutcome } from '../../shared/contract/session'
import { done, fail, ok, type Result } from '../../shared/result'
import type { TokenSource } from '../backend/api'
import { checkPassword, isTrouble, refreshToken, requestToken, type Credentials } from '../backend/auth'
import type { BackendClient } from '../backend/client'
import type { Clock } from '../base/clock'
import type { AuditLog } from '../base/audit-log'
import { judgeToken } from './token'
import type { SignedIn, Vault } from './vault'

const MAX_WRONG_PASSWORDS = 5
const ACTIVITY_SAVE_INTERVAL_MS = 5000
/** The screen is blank until a remembered visit is taken up or dropped, so neither of its calls may take long. */
const RESTORE_CALL_DEADLINE_MS = 3000

/** Undefined if the answer comes too late. */
const promptly = <Answer>(call: Promise<Answer>) =>
  Promise.race([call, sleep(RESTORE_CALL_DEADLINE_MS, undefined, { ref: false })])

export interface SessionParts {
  client: BackendClient
  vault: Vault
  clock: Clock
  audit: AuditLog
}

/** Who is signed in during one visit. Each visit has its own, so a late answer cannot sign in the next person. */
export class Session implements TokenSource {
  private state?: SignedIn
  private remembered = false
  private renewal?: Promise<Result<string>>
  private wrongPasswords = 0
  private activitySavedAtMs = -Infinity

  /** `onLost` ends the visit: the person can no longer be trusted to be the account's owner. */
  constructor(
    private readonly parts: SessionParts,
    private readonly visitEnded: AbortSignal,
    private readonly onLost: () => void,
  ) {
    visitEnded.addEventListener('abort', () => (this.state = undefined), { once: true })
  }

  get citizen(): Citizen | undefined {
    return this.state?.citizen
  }

  async signIn(credentials: Credentials): Promise<Result<SignInOutcome>> {
    const answer = await requestToken(this.parts.client, credentials, this.visitEnded)
    if (!answer.ok) return answer
    if (answer.value.kind === 'confirmation-needed') return ok(answer.value)
    const { token, citizen } = answer.value
    if ((await this.judge(token)) === 'foreign') return fail('unexpected')
    this.remembered = credentials.remember
    await this.keep({ token, citizen, by: credentials.by })
    return ok({ kind: 'signed-in', citizen })
  }

  /** Takes up a remembered sign-in, renewing its token if needed. */
  async restore(saved: SignedIn): Promise<boolean> {
    // Any answer brings the backend's time, which expiry is judged on.
    await promptly(this.parts.client.isReachable())
    const state = await this.judge(saved.token)
    const token =
      state === 'expired' ? await promptly(this.fetchRenewed(saved.token)) : ok(state === 'valid' && saved.token)
    if (!token?.ok || !token.value) return false
    this.remembered = true
    await this.keep({ ...saved, token: token.value })
    return true
  }

  /** After the profile has changed. */
  async updateCitizen(citizen: Citizen) {
    if (this.state) await this.keep({ ...this.state, citizen })
  }

  /** Sensitive actions ask for the password again. The backend has no call for that, so it is tried as a sign-in. */
  async confirmPassword(password: string): Promise<Result<null>> {
    if (!this.state) return fail('signed-out')
    const answer = await checkPassword(this.parts.client, this.state, password, this.visitEnded)
    if (answer.ok) {
      this.wrongPasswords = 0
      return done
    }
    if (answer.failure.kind !== 'rejected' || isTrouble(answer.failure.status)) return answer
    if (++this.wrongPasswords >= MAX_WRONG_PASSWORDS) this.onLost()
    return fail('wrong-password')
  }

  noteActivity() {
    const { clock, vault } = this.parts
    if (!this.remembered || clock.monotonicMs() - this.activitySavedAtMs < ACTIVITY_SAVE_INTERVAL_MS) return
    this.activitySavedAtMs = clock.monotonicMs()
    void vault.noteActivity(clock.epochMs())
  }

  async freshToken(): Promise<Result<string>> {
    if (this.visitEnded.aborted) return fail('cancelled')
    if (!this.state) return ok('')
    const { token } = this.state
    return (await this.judge(token)) === 'valid' ? ok(token) : this.renew(token)
  }

  /** One refresh serves every call that is waiting for it. */
  renew(staleToken: string): Promise<Result<string>> {
    if (!this.state) return Promise.resolve(fail('signed-out'))
    if (this.state.token !== staleToken) return Promise.resolve(ok(this.state.token))
    this.renewal ??= this.replaceToken(staleToken).finally(() => (this.renewal = undefined))
    return this.renewal
  }

  private async replaceToken(staleToken: string): Promise<Result<string>> {
    const renewed = await this.fetchRenewed(staleToken)
    if (!renewed.ok) return renewed
    if (!this.state) return fail('signed-out')
    if (renewed.value === null) {
      this.onLost()
      return fail('signed-out')
    }
    await this.keep({ ...this.state, token: renewed.value })
    return ok(renewed.value)
  }

  private async fetchRenewed(staleToken: string): Promise<Result<string | null>> {
    const renewed = await refreshToken(this.parts.client, staleToken, this.visitEnded)
    const outcome = renewed.ok ? (renewed.value === null ? 'refused' : 'ok') : renewed.failure.kind
    this.parts.audit.record('token.refresh', { outcome })
    if (!renewed.ok || renewed.value === null) return renewed
    return (await this.judge(renewed.value)) === 'foreign' ? ok(null) : renewed
  }

  private async judge(token: string) {
    const { client, audit } = this.parts
    const state = judgeToken(token, await client.issuers(), client.clock.nowMs())
    if (state === 'foreign') audit.record('token.wrong-issuer', {})
    return state
  }

  private async keep(state: SignedIn) {
    if (this.visitEnded.aborted) return
    this.state = state
    if (this.remembered) await this.parts.vault.save(state, this.parts.clock.epochMs())
  }
}
