// The few things that every test does with the portal's page.
import { expect } from 'playwright/test'

export async function drivePortal(page) {
  /** Uncaught errors and content-security-policy violations. The fixture fails a test that leaves any. */
  const problems = []
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message))
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && problems.push(message.text()))

  const ready = () => page.locator('html[data-ready]').waitFor({ state: 'attached' })
  await ready()

  /** Runs `action`, then waits for the fresh document that follows the end of a visit. */
  async function untilNextVisit(action = () => {}) {
    const before = new URL(page.url()).search
    await action()
    await page.waitForURL((url) => url.search !== before)
    await ready()
  }

  const field = (name) => page.getByLabel(name, { exact: true })
  const button = (name) => page.getByRole('button', { name, exact: true })

  return {
    page,
    problems,
    field,
    button,
    untilNextVisit,
    /** Presses the main action of the step on show. */
    submit: () => page.locator('[type="submit"]:visible').last().click(),
    goTo: (route) => page.evaluate((hash) => (location.hash = hash), `#/${route.replace(/^\//, '')}`),
    async signIn({ identifier, password }) {
      await field('CNP sau CUI').fill(identifier)
      await field('Parolă').fill(password)
      await page.locator('[type="submit"]').click()
      await expect(button('Deconectare')).toBeVisible()
    },
    signOut: () => untilNextVisit(() => button('Deconectare').click()),
  }
}
