import type { Citizen, SignInOutcome } from '../../shared/contract/session'
import { done, fail, ok, type Failure, type Result } from '../../shared/result'
import { readCitizen } from '../backend/account'
import { Api, type TokenSource } from '../backend/api'
import {
  checkPassword,
  isTrouble,
  refreshToken,
  requestToken,
  type Credentials,
  type SignInAnswer,
} from '../backend/auth'
import type { BackendClient } from '../backend/client'
import type { Clock } from '../base/clock'
import type { AuditLog } from '../base/audit-log'
import { within } from '../base/waiting'
import { judgeToken } from './token'
import type { SignedIn, Vault } from './vault'

const MAX_WRONG_PASSWORDS = 5
const ACTIVITY_SAVE_INTERVAL_MS = 5000
/** The screen is blank until a remembered visit is restored or dropped, so neither of its calls may take long. */
const RESTORE_CALL_DEADLINE_MS = 3000

/** Undefined if the answer comes too late. */
const promptly = <Answer>(call: Promise<Answer>) => within(RESTORE_CALL_DEADLINE_MS, call)

const refusesPassword = (failure: Failure) => failure.kind === 'rejected' && !isTrouble(failure.status)

/** Undefined when the backend's answer says nothing about the password. */
export type TrialSignIn = SignInAnswer | 'refused' | undefined

const trialOf = (answer: Result<SignInAnswer>): TrialSignIn =>
  answer.ok ? answer.value : refusesPassword(answer.failure) ? 'refused' : undefined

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
  private isRestorable = true
  private renewal?: Promise<Result<string>>
  private wrongPasswords = 0
  private isProfileUnconfirmed = false
  /**
   * The credentials of an account that is waiting for its confirmation code. Only signing in can tell whether the code
   * was accepted.
   */
  private awaitingCode?: Credentials
  private activitySavedAtMs = -Infinity

  /** `onLost` ends the visit: the person can no longer be trusted to be the account's owner. */
  constructor(
    private readonly parts: SessionParts,
    private readonly visitEnded: AbortSignal,
    private readonly onLost: () => void,
  ) {
    visitEnded.addEventListener('abort', () => (this.state = this.awaitingCode = undefined), { once: true })
  }

  get citizen(): Citizen | undefined {
    return this.state?.citizen
  }

  /** What identifies the citizen in the journal. */
  get account() {
    return this.citizen?.taxId || (this.citizen?.email ?? '')
  }

  async signIn(credentials: Credentials): Promise<Result<SignInOutcome>> {
    const answer = await requestToken(this.parts.client, credentials, this.visitEnded)
    if (!answer.ok) return answer
    if (answer.value.kind === 'confirmation-needed') {
      this.awaitCode(credentials)
      return ok(answer.value)
    }
    const { token, citizen } = answer.value
    if ((await this.judge(token)) === 'foreign') return fail('unexpected')
    this.remembered = credentials.remember
    await this.keep({ token, citizen, by: credentials.by })
    return ok({ kind: 'signed-in', citizen })
  }

  /** Restores a remembered sign-in, renewing its token if needed. */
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

  /** While false, even a remembered sign-in does not outlive a restart. */
  async setRestorable(isRestorable: boolean) {
    this.isRestorable = isRestorable
    if (!this.remembered || !this.state) return
    await (isRestorable ? this.keep(this.state) : this.parts.vault.clear())
  }

  /** After the profile has changed. */
  async updateCitizen(citizen: Citizen) {
    if (this.state) await this.keep({ ...this.state, citizen })
  }

  /** A change of the profile got no clear answer, so for the rest of the visit the record kept here may be stale. */
  noteStaleProfile() {
    this.isProfileUnconfirmed = true
  }

  /** The citizen as the backend has them. The backend is asked only if the record kept here may be stale. */
  async latestCitizen(): Promise<Result<Citizen>> {
    if (!this.state) return fail('signed-out')
    return this.isProfileUnconfirmed
      ? readCitizen(new Api(this.parts.client, this, this.visitEnded))
      : ok(this.state.citizen)
  }

  /** Tries a password that main has just set, or tried to. Nobody is signed in by it. */
  async tryPassword(citizen: Pick<Citizen, 'email' | 'taxId'>, password: string): Promise<TrialSignIn> {
    const by = this.state?.by ?? 'email'
    return trialOf(await checkPassword(this.parts.client, { citizen, by }, password, this.visitEnded))
  }

  awaitCode(credentials: Credentials) {
    if (!this.visitEnded.aborted) this.awaitingCode = credentials
  }

  async tryAccountAwaitingCode(): Promise<TrialSignIn> {
    return this.awaitingCode && trialOf(await requestToken(this.parts.client, this.awaitingCode, this.visitEnded))
  }

  /** Sensitive actions ask for the password again. The backend has no call for that, so it is tried as a sign-in. */
  async confirmPassword(password: string): Promise<Result<null>> {
    const citizen = await this.latestCitizen()
    if (!citizen.ok) return citizen
    const account = { citizen: citizen.value, by: this.state?.by ?? 'email' }
    const answer = await checkPassword(this.parts.client, account, password, this.visitEnded)
    if (answer.ok) {
      this.wrongPasswords = 0
      return done
    }
    if (!refusesPassword(answer.failure)) return answer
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
    if (this.remembered && this.isRestorable) await this.parts.vault.save(state, this.parts.clock.epochMs())
  }
}
