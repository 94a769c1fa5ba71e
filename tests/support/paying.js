// Paying through main without a window. The gateway's view is a small browser of our own, over real HTTP.
import { EventEmitter, once } from 'node:events'
import { runInNewContext } from 'node:vm'
import { onTestFinished } from 'vitest'
import { paymentHandlers } from '../../src/main/bridge/handlers/payments.ts'
import { DELAYS_MS } from '../../src/main/payments/delays.ts'
import { startMain } from './main.js'
import { accounts, testCards } from 'dgitl-kiosk/testing/sandbox'

const REAL_DELAYS_MS = { ...DELAYS_MS }

/** Follows redirects, posts forms and runs the return page's script, and tells its watcher what the real view would. */
function openPage(link, watcher) {
  const closing = new AbortController()
  const page = {
    address: link,
    get isOpen() {
      return !closing.signal.aborted
    },
    isHidden: false,
    setHidden: (isHidden) => (page.isHidden = isHidden),
    place: (placement) => (page.placement = placement),
    close: () => closing.abort(),
    crash: () => watcher.tell({ kind: 'page-failed' }),
    /** As a timer in the page would. */
    goTo: (address) => go(new URL(address, page.address).href),
    submitCard: (number = testCards.success) => submit({ number, expiry: '12/35', cvv: '123' }),
    answerBank: (answer) => submit({ answer }),
  }

  const load = (address, request) =>
    fetch(address, { ...request, headers: { Connection: 'close' }, signal: closing.signal })

  async function go(address, request) {
    if (!page.isOpen) return
    if (!watcher.mayVisit(address)) return page.crash()
    watcher.tell({ kind: 'heading', address, scope: 'page' })
    const answer = await load(address, { ...request, redirect: 'manual' }).catch(() => undefined)
    const html = await answer?.text().catch(() => undefined)
    if (html === undefined || answer.status >= 500) return page.crash()
    const next = answer.headers.get('location')
    if (next) return go(new URL(next, address).href)
    page.address = address
    watcher.tell({ kind: 'arrived', address, scope: 'page', isGood: answer.ok })
    const script = /<script>(.*?)<\/script>/s.exec(html)?.[1]
    if (script && page.isOpen) await run(script)
  }

  /** The script asks one question, with no delay, and may then go on to another address. */
  async function run(script) {
    let [work, next, isGood] = [undefined, undefined, false]
    watcher.tell({ kind: 'asked', id: 1 })
    runInNewContext(script, {
      setTimeout: (callback) => (work = callback()),
      document: { querySelector: () => ({}) },
      location: { search: new URL(page.address).search, replace: (address) => (next = address) },
      async fetch(path) {
        const answer = await load(new URL(path, page.address))
        isGood = answer.ok
        return answer
      },
    })
    const hasThrown = await work.then(
      () => false,
      () => true,
    )
    watcher.tell({ kind: 'answered', id: 1, isGood })
    if (hasThrown) watcher.tell({ kind: 'script-failed' })
    if (next) await page.goTo(next)
  }

  async function submit(fields) {
    if (!page.isOpen) return
    watcher.tell({ kind: 'card-sent' })
    await go(page.address, { method: 'POST', body: new URLSearchParams(fields) })
  }

  page.loaded = Promise.resolve().then(() => go(link))
  return page
}

export const BY_CARD = { kind: 'card', saveCard: false }
export const BY_PHONE = { kind: 'phone', saveCard: false }
export const bySavedCard = (id, password = accounts.debtor.password) => ({
  kind: 'savedCard',
  cardId: String(id),
  password,
})

/** Main, signed in as the debtor, with fines and fees on. `options` are those of `startMain`. */
export async function startPaying(sandbox, { config = {}, ...options } = {}) {
  // This browser has no timers, so a page that is quiet stays so.
  DELAYS_MS.quiet = 0
  onTestFinished(() => Object.assign(DELAYS_MS, REAL_DELAYS_MS))
  const pages = []
  const announced = new Map()
  const changes = new EventEmitter()
  const display = {
    open(link, watcher) {
      pages.push(openPage(link, watcher))
      return pages.at(-1)
    },
    announce(payment) {
      announced.set(payment.id, payment)
      changes.emit('change')
    },
  }
  const payments = { fines: { enabled: true }, fees: { enabled: true }, ...config.payments }
  const main = await startMain(sandbox, {
    ...options,
    config: { ...config, payments },
    handlers: (services) => paymentHandlers(services, display),
  })
  await main.signIn(accounts.debtor)

  const due = async () => (await main.value('payments.due')).bills
  const everything = async () => ({ kind: 'bills', billIds: (await due()).map(({ id }) => id) })
  const review = async (whatToPay) => (await main.value('payments.review', whatToPay ?? (await everything()))).review
  const pay = ({ id }, way = BY_CARD, acceptRepeat = false) =>
    main.call('payments.pay', { reviewId: id, way, acceptRepeat })

  async function outcomeOf({ id }) {
    while (announced.get(id)?.stage.kind !== 'ended') await once(changes, 'change')
    return announced.get(id).stage.outcome
  }

  /** After a payment on the phone, the account stays locked until this. */
  const unlock = () => main.value('payments.unlock', { password: accounts.debtor.password })

  /** Reviews, pays by a new card, and gives the gateway's page once it has loaded. */
  async function openGateway(whatToPay, way) {
    const reviewed = await review(whatToPay)
    const answer = await pay(reviewed, way)
    if (answer.value?.kind !== 'started') throw new Error(`The payment did not start: ${JSON.stringify(answer)}`)
    const page = pages.at(-1)
    await page.loaded
    return { page, outcome: () => outcomeOf(reviewed) }
  }

  return { ...main, pages, announced, due, everything, review, pay, outcomeOf, unlock, openGateway }
}
