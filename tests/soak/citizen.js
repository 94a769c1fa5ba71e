// An impatient citizen, and a backend that fails where the visit's plan says.
import { expect } from 'playwright/test'

const MAX_ATTEMPTS = 4
const SLOW_MS = 700
/** Long enough to leave in the meantime, and short of the time-out. The write then lands during the next visit. */
const MID_WRITE_MS = 1500
const RETRY_PRESS_TIMEOUT_MS = 1000

/** `signs` maps names to locators. Gives the name of the first that shows. */
export async function firstSeen(signs) {
  let seen
  await expect(async () => {
    await Object.values(signs)
      .reduce((any, sign) => any.or(sign))
      .first()
      .waitFor({ timeout: 15_000 })
    for (const [name, sign] of Object.entries(signs)) if (await sign.first().isVisible()) return (seen = name)
    throw new Error('It went away again')
  }).toPass({ timeout: 16_000 })
  return seen
}

export class Citizen {
  /** The call that was made to fail. */
  faultedPath

  constructor({ kiosk, sandbox, plan, count }) {
    Object.assign(this, { kiosk, sandbox, plan, count })
    this.alert = kiosk.page.getByRole('alertdialog').filter({ hasNotText: 'Trimiteți din nou?' })
    this.resendWarning = kiosk.page.getByRole('alertdialog', { name: 'Trimiteți din nou?' })
    this.retry = kiosk.page.getByRole('alert').getByRole('button', { name: 'Încearcă din nou' })
  }

  /** Sets the plan's fault on `path`, if it is meant for this step. `instead` replaces kinds that do not suit it. */
  async mayFail(step, path, { method, instead = {} } = {}) {
    const { fault } = this.plan
    if (fault?.at !== step || this.faultedPath) return
    const kind = instead[fault.kind] ?? fault.kind
    this.faultedPath = path
    this.faultKind = kind
    await this.sandbox.clearCalls()
    // Main itself repeats a read whose connection drops.
    const times = step === 'read' && kind === 'dropBefore' ? 2 : 1
    // Some writes answer with success alone. Garbling their data would fake a success that no client could detect.
    const garbled = step === 'write' && kind === 'badShape' && { kind: 'reply', status: 200, body: { odd: true } }
    const afterwards = step === 'write' && ['error', 'html'].includes(kind) && { after: this.plan.failsAfterStoring }
    const slowly = kind === 'slow' && { ms: SLOW_MS }
    await this.sandbox.fault({ path, method, kind, times, ...slowly, ...afterwards, ...garbled })
    if (step === 'read')
      await this.kiosk.page.addLocatorHandler(this.retry.first(), () => this.readAgain(), { noWaitAfter: true })
  }

  async readAgain() {
    // The screen that failed may be on its way out.
    await this.retry
      .first()
      .click({ timeout: RETRY_PRESS_TIMEOUT_MS })
      .then(
        () => this.count('pressed again after an error'),
        () => undefined,
      )
  }

  /** Takes the fault away, and counts it if a call met it. */
  async finish() {
    if (!this.faultedPath) return
    await this.kiosk.page.removeLocatorHandler(this.retry.first())
    await this.sandbox.clearFaults()
    const wasMet = (await this.sandbox.calls(this.faultedPath)).length > 0
    if (wasMet) this.count(`fault: ${this.faultKind} at ${this.plan.fault.at}`)
  }

  async tap(control) {
    if (!this.plan.doubleTaps) return control.click()
    this.count('double taps')
    await control.dblclick()
  }

  submit() {
    return this.tap(this.kiosk.page.locator('[type="submit"]:visible').last())
  }

  /** Presses again after every error, until one of `signs` shows. Gives its name. */
  async insist(press, signs) {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      await press()
      const seen = await firstSeen({ alert: this.alert, ...signs })
      if (seen !== 'alert') return seen
      await this.alert.getByRole('button', { name: 'Închide' }).click()
      this.count('pressed again after an error')
    }
    throw new Error(`Still an error after ${MAX_ATTEMPTS} attempts`)
  }

  /** Submits the form on show, which posts to `path`. Gives the name of one of `signs`, or 'left'. */
  async send(path, signs) {
    if (await this.leavesAt(path, () => this.submit())) return 'left'
    await this.mayFail('write', path)
    let willHang = this.faultedPath === path && this.faultKind.startsWith('hang')
    return this.insist(async () => {
      await this.submit()
      // The "Please wait" overlay stops a finger, but not a key.
      if (willHang) await this.kiosk.page.keyboard.press('Enter')
      willHang = false
    }, signs)
  }

  /** Whether the citizen leaves at this write: before `press`, or while the backend holds what it posted. */
  async leavesAt(path, press) {
    const { sandbox, plan } = this
    if (plan.leaves === 'midWrite') {
      await sandbox.clearCalls()
      await sandbox.fault({ path, method: 'POST', kind: 'slow', ms: MID_WRITE_MS, times: 1 })
      await press()
      await expect.poll(() => sandbox.calls(path), { intervals: [20] }).not.toEqual([])
    }
    return plan.leaves !== 'done'
  }

  /**
   * Files the form on show. After a lost answer the citizen presses again. When asked, they look for it in the list,
   * and otherwise say no.
   */
  async file(path, confirmed) {
    const { page } = this.kiosk
    const endings = { warned: this.resendWarning, confirmed }
    const first = await this.send(path, { ...endings, unconfirmed: page.getByText(/^Nu știm dacă/) })
    const last = first === 'unconfirmed' ? await this.insist(() => this.submit(), endings) : first
    if (last !== 'warned') return last
    const isListed = (await this.resendWarning.textContent()).includes('printre aceste')
    await this.resendWarning.getByRole('button', { name: 'Renunță' }).click()
    this.count(isListed ? 'found in the list' : 'declined after a warning')
    if (isListed)
      await page
        .getByRole('button', { name: /^Acea?sta este$/ })
        .first()
        .click()
    return isListed ? 'found' : first
  }

  async signIn({ identifier, password }) {
    const { field, button } = this.kiosk
    await this.mayFail('signIn', '/api/auth/login-cnp')
    const press = async () => {
      await field('CNP sau CUI').fill(identifier)
      await field('Parolă').fill(password)
      await this.submit()
    }
    await this.insist(press, { signedIn: button('Deconectare') })
  }

  openMenu(name) {
    return this.kiosk.page.getByRole('navigation').getByRole('link', { name }).click()
  }
}
