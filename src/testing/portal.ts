import type { Locator, Page } from 'playwright/test'
import { type Finger, fingerOn } from './finger.js'
import { type Answers, filedNumber, fillForm } from './forms.js'
import { type CardOptions, payByCard } from './paying.js'
import type { Account } from './sandbox/index.js'
import type { Stick } from './stick.js'
import { inEitherLanguage } from './words.js'

const SIGN_IN_TIMEOUT_MS = 20_000

export type Credentials = Pick<Account, 'identifier' | 'password'> & { email?: string }

/** What tests do with the portal's page, in either language. */
export interface Portal extends Finger {
  page: Page
  /** Uncaught errors and content-security-policy violations. The fixture fails a test that leaves any. */
  problems: string[]
  /** The field with exactly this label. */
  field: (name: string) => Locator
  /** The button with exactly this name. */
  button: (name: string) => Locator
  /** Presses the main action of the step on show. */
  submit: () => Promise<void>
  /** Opens a route, such as `plati`. */
  goTo: (route: string) => Promise<unknown>
  /** From the sign-in page, with the identifier or the email, whichever it asks for. */
  signIn: (account: Credentials) => Promise<void>
  /** Signs out, and waits until the terminal is ready for the next person. */
  signOut: () => Promise<void>
  /** Runs `action`, then waits for the fresh document that follows the end of a visit. */
  untilNextVisit: (action?: () => unknown) => Promise<void>
  /** Pays what is under review or, from any other screen, everything due, with a new card. */
  payByCard: (options?: CardOptions) => Promise<void>
  /** Opens a form, gives each answer where it is asked for, and ticks the declarations. `submit()` then sends it. */
  fillForm: (formId: number, answers?: Answers) => Promise<void>
  /** Fills in a form, sends it, and gives the number on the confirmation. */
  fileForm: (formId: number, answers?: Answers) => Promise<string>
}

/** Resolves once the page has drawn its first screen. On a locked terminal, papers are attached from `stick`. */
export async function drivePortal(page: Page, stick?: Stick): Promise<Portal> {
  const problems: string[] = []
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message))
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && problems.push(message.text()))

  const ready = () => page.locator('html[data-ready]').waitFor({ state: 'attached' })
  await ready()

  async function untilNextVisit(action?: () => unknown) {
    const before = new URL(page.url()).search
    await action?.()
    await page.waitForURL((url) => url.search !== before)
    await ready()
  }

  const field = (name: string) => page.getByLabel(name, { exact: true })
  const button = (name: string) => page.getByRole('button', { name, exact: true })

  const signOutButton = page.getByRole('button', { name: inEitherLanguage('shell.signOut') })
  const driver = {
    page,
    submit: () => page.locator('[type="submit"]:visible').last().click(),
    goTo: (route: string) => page.evaluate((hash) => (location.hash = hash), `#/${route.replace(/^\//, '')}`),
  }

  return {
    ...driver,
    ...fingerOn({ page }),
    problems,
    field,
    button,
    untilNextVisit,
    signIn: (account) => signIn(page, account),
    signOut: () =>
      untilNextVisit(async () => {
        await signOutButton.click()
        // With unsent work, the page asks for confirmation at once. Otherwise it is already reloading, which can make
        // the check below throw.
        const confirm = page.getByRole('button', { name: inEitherLanguage('checks.leave.confirm') })
        if (await confirm.isVisible().catch(() => false)) await confirm.click()
      }),
    payByCard: (options) => payByCard(driver, options),
    fillForm: (formId, answers) => fillForm({ ...driver, stick }, formId, answers),
    async fileForm(formId, answers) {
      await fillForm({ ...driver, stick }, formId, answers)
      await driver.submit()
      return filedNumber(driver)
    },
  }
}

/** At a counter with two displays, the password is typed on the citizen's. */
export async function signIn(page: Page, account: Credentials, citizensPage: Page = page): Promise<void> {
  const who = page.locator('main').locator('[data-field="taxId"] input, [data-field="email"] input')
  const asksEmail = (await who.getAttribute('inputmode')) === 'email'
  const typed = asksEmail ? account.email : account.identifier
  if (typed === undefined) throw new Error('This terminal signs in by email, and the account has none.')
  await who.fill(typed)
  if (citizensPage !== page) await who.press('Enter')
  const password = citizensPage.locator('input[type="password"]')
  await password.fill(account.password)
  await citizensPage.locator('form', { has: password }).locator('[type="submit"]').click()
  await page.getByRole('button', { name: inEitherLanguage('shell.signOut') }).waitFor({ timeout: SIGN_IN_TIMEOUT_MS })
}
