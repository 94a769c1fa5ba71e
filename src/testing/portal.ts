import type { Locator, Page } from 'playwright/test'
import type { Account } from './sandbox/index.js'

const SIGN_IN_TIMEOUT_MS = 20_000

/** The few things that every test does with the portal's page. */
export interface Portal {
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
  /** From the sign-in page. */
  signIn: (account: Pick<Account, 'identifier' | 'password'>) => Promise<void>
  /** Signs out, and waits until the terminal is ready for the next person. */
  signOut: () => Promise<void>
  /** Runs `action`, then waits for the fresh document that follows the end of a visit. */
  untilNextVisit: (action?: () => unknown) => Promise<void>
}

/** Resolves once the page has drawn its first screen. */
export async function drivePortal(page: Page): Promise<Portal> {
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

  return {
    page,
    problems,
    field,
    button,
    untilNextVisit,
    submit: () => page.locator('[type="submit"]:visible').last().click(),
    goTo: (route) => page.evaluate((hash) => (location.hash = hash), `#/${route.replace(/^\//, '')}`),
    async signIn({ identifier, password }) {
      await field('CNP sau CUI').fill(identifier)
      await field('Parolă').fill(password)
      await page.locator('[type="submit"]').click()
      await button('Deconectare').waitFor({ timeout: SIGN_IN_TIMEOUT_MS })
    },
    signOut: () =>
      untilNextVisit(async () => {
        await button('Deconectare').click()
        // With unsent work, the page asks for confirmation at once. Otherwise it is already reloading, which can make
        // the check below throw.
        const confirm = button('Da, ies')
        if (await confirm.isVisible().catch(() => false)) await confirm.click()
      }),
  }
}
