// The two errands that charge a card.
import { accounts, fillCard } from 'dgitl-kiosk/testing'
import { expect } from 'playwright/test'
import { heading } from '../support/steps/payments.js'
import { firstSeen } from './citizen.js'

/** Has no debts of her own, so every bill is a visit's. */
export const payer = accounts.clear
const STATEMENT_PATH = '/api/get-taxes'
const MAX_ROUNDS = 3
const NEVER_IN_THIS_RUN_SECONDS = 86_400

const resultsOn = (kiosk) => ({
  confirmed: heading(kiosk, 'Plata a fost efectuată'),
  accepted: heading(kiosk, 'Plata așteaptă înregistrarea'),
  unconfirmed: heading(kiosk, 'Nu știm încă'),
  'not charged': heading(kiosk, /Plata (nu a fost făcută|a fost anulată)/),
})

async function setDebts({ sandbox, plan }) {
  await sandbox.settings({ bookingDelaySeconds: plan.isBookedLate ? NEVER_IN_THIS_RUN_SECONDS : 0 })
  if (plan.comesBack) return
  await sandbox.restoreDebts(payer)
  await sandbox.addDebts(payer, [{ description: plan.marker, currentBani: 100_00 + plan.number }])
}

/** From anywhere to the review. Gives 'review', or why the citizen goes no further. */
async function review(citizen) {
  const { page, button } = citizen.kiosk
  const proceed = button('Continuă spre plată')
  const nothingDue = page.getByText('Nu aveți nimic de plată.')
  await citizen.openMenu('Plătește taxe și impozite')
  async function press() {
    if ((await firstSeen({ proceed, nothingDue })) === 'nothingDue') return
    // The screen reads the debts again as it opens, and an earlier charge may have cleared them by then.
    await citizen.tap(proceed).catch(async (error) => {
      if (!(await nothingDue.isVisible())) throw error
    })
  }
  const seen = await citizen.insist(press, { review: heading(citizen.kiosk, 'Verificați plata'), nothingDue })
  if (seen === 'nothingDue') return 'nothing due'
  if (!(await page.getByText('Este posibil să fi plătit deja').isVisible())) return 'review'

  await citizen.submit()
  await expect(page.getByText('Bifați doar dacă')).toBeVisible()
  citizen.count('declined after a warning')
  return 'warned'
}

/** Whoever has not seen the debt go away tries again, until the terminal warns. Gives the last payment's outcome. */
async function payUntilSure(citizen, payOnce) {
  await setDebts(citizen)
  await citizen.signIn(payer)
  await citizen.mayFail('read', STATEMENT_PATH)
  let outcome
  for (let round = 0; round < MAX_ROUNDS && outcome !== 'confirmed' && outcome !== 'left'; round++) {
    const reached = await review(citizen)
    if (reached !== 'review') return outcome ?? reached
    outcome = await payOnce()
  }
  return outcome
}

export const payBySavedCard = (citizen) =>
  payUntilSure(citizen, async () => {
    const { kiosk } = citizen
    await kiosk.page.getByRole('radio', { name: /cardul salvat/ }).check()
    await kiosk.field('Parolă').fill(payer.password)
    await citizen.mayFail('prepare', STATEMENT_PATH)
    return citizen.send('/api/process-payments-recurente', resultsOn(kiosk))
  })

export const payAtGateway = (citizen) =>
  payUntilSure(citizen, async () => {
    const { kiosk, sandbox } = citizen
    await citizen.mayFail('prepare', '/api/mobile-payment-request')
    await citizen.insist(() => citizen.submit(), { open: kiosk.button('Renunță la plată') })
    const findGateway = () => kiosk.app.windows().find((page) => page.url().startsWith(sandbox.gatewayOrigin))
    await expect.poll(() => Boolean(findGateway()), { intervals: [20] }).toBe(true)
    const gateway = findGateway()
    await fillCard(gateway)

    const pay = gateway.getByRole('button', { name: 'Plătește' })
    if (await citizen.leavesAt('/pay/', () => pay.click({ noWaitAfter: true }))) return 'left'
    // A gateway that stays silent or talks nonsense is waited for as long as the payment's time limit.
    const instead = { hang: 'dropBefore', hangAfter: 'dropAfter', badShape: 'html' }
    await citizen.mayFail('write', citizen.plan.doubleTaps ? '/payment-return/' : '/pay/', { instead })
    // The page may be destroyed before Playwright has seen the press through, or be kept until the visit ends.
    await citizen.tap(pay).catch((error) => expect(error.message).toMatch(/closed/))
    return firstSeen(resultsOn(kiosk))
  })
