// The three things that must hold however the visits went.
import { accounts, findMarkers, testCards } from 'dgitl-kiosk/testing'
import { expect } from 'playwright/test'
import { payer } from './paying.js'

/** How every token begins: `{"alg":` in base64. */
const TOKEN = 'eyJhbGciOi'
const OF_THE_ACCOUNTS = [accounts.debtor, payer].flatMap((who) => [
  who.identifier,
  who.password,
  who.lastName,
  who.email,
])

const markersOf = (visits) => [...visits.map(({ marker }) => marker), ...OF_THE_ACCOUNTS, TOKEN, testCards.success]

/** The sign-in page takes a press, and neither the curtain nor a gateway's page is left over it. */
export async function expectUsable({ app, page, field }) {
  await expect(page.locator('h1'), 'stuck screen').toHaveText('Cu ce vă putem ajuta?')
  await field('CNP sau CUI').click({ trial: true })
  const layers = () =>
    app.evaluate(({ BaseWindow, webContents }) => ({
      windows: BaseWindow.getAllWindows().filter((window) => window.isVisible()).length,
      pages: webContents.getAllWebContents().length,
    }))
  await expect.poll(layers, { message: 'stuck screen', intervals: [20] }).toEqual({ windows: 1, pages: 1 })
}

export async function expectNothingOnPage({ page }, visits) {
  const shown = await page.evaluate(() =>
    [document.documentElement.outerHTML, ...[...document.querySelectorAll('input')].map(({ value }) => value)].join(),
  )
  expect(
    markersOf(visits).filter((marker) => shown.includes(marker)),
    'markers left on the page',
  ).toEqual([])
}

export async function expectNothingLeft(kiosk, visits, folders) {
  expect(await findMarkers(kiosk, markersOf(visits), { folders }), 'markers left').toEqual([])
}

/** Nothing is stored or charged twice, and what the terminal confirmed is there. Gives the stores' sizes. */
export async function expectNoDuplicates(sandbox, visits) {
  const [forms, messages, charges] = await Promise.all([sandbox.forms(), sandbox.messages(), sandbox.ledger()])
  const submissions = [...forms, ...messages].map(({ payload }) => JSON.stringify(payload))
  const filed = visits
    .filter(({ errand }) => errand === 'filing' || errand === 'reply')
    .map(({ number, marker, outcome }) => ({
      visit: number,
      outcome,
      stored: submissions.filter((payload) => payload.includes(marker)).length,
    }))
  expect(
    filed.filter(({ stored }) => stored > 1),
    'duplicate requests',
  ).toEqual([])
  const lost = filed.filter(({ outcome, stored }) => outcome === 'confirmed' && stored === 0)
  expect(lost, 'requests confirmed and not stored').toEqual([])

  const billIds = charges.flatMap((charge) => charge.billIds)
  const repeats = charges.filter((charge) =>
    charge.billIds.some((id) => billIds.indexOf(id) !== billIds.lastIndexOf(id)),
  )
  expect(repeats, 'duplicate charges').toEqual([])
  const toldPaid = visits.filter(
    ({ errand, outcome }) => ['gateway', 'savedCard'].includes(errand) && ['confirmed', 'accepted'].includes(outcome),
  )
  expect(charges.length, 'a charge for each payment confirmed').toBeGreaterThanOrEqual(toldPaid.length)
  return { forms: forms.length, replies: messages.length, charges: charges.length }
}
