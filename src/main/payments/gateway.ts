import type { Side } from '../../shared/contract/method'
import type { Placement } from '../../shared/contract/payments'
import type { Interruption, Outcome, Payment } from '../../shared/payments/payment'
import { DELAYS_MS } from './delays'
import { isOnShow, next, timersOf, type Event, type Scope, type State, type Timer } from './gateway-states'
import { mayFollow, originOf, type Addresses } from './gateway-urls'
import { placeOf } from './return-urls'

/** All that is ever learnt of the gateway's page: where it goes, and how its requests end. Never what they hold. */
export type PageEvent =
  | Extract<Event, { kind: 'card-sent' | 'asked' | 'answered' | 'script-failed' | 'page-failed' }>
  | { kind: 'heading'; address: string; scope: Scope }
  | { kind: 'arrived'; address: string; scope: Scope; isGood: boolean }

export interface PageWatcher {
  mayVisit(address: string): boolean
  touched(): void
  tell(event: PageEvent): void
}

export interface OpenPage {
  place(placement: Placement | null): void
  focus(): void
  type(key: string): void
  /** A hidden page goes on running. */
  setHidden(isHidden: boolean): void
  /** Destroys the page, after which nothing more leaves it. */
  close(): void
}

/** All that payments need of the windows. */
export interface PaymentDisplay {
  open(link: string, watcher: PageWatcher, side: Side): OpenPage
  /** Tells the portal. */
  announce(payment: Payment): void
}

interface Listener {
  /** The page is on show at this origin. */
  moved(origin: string): void
  /** A card may have been sent, so the bank may be asking the payer to approve. */
  atBank(): void
  /** The page has left the bank and is hidden. */
  returning(): void
  /** The success page has loaded, so the backend may show the payment already. */
  returned(): void
  /** After `accepted`, it is called again if the page goes back on its word. */
  told(outcome: Outcome): void
  touched(): void
  refused(origin: string): void
}

export type Gateway = ReturnType<typeof followGateway>

/** Opens the gateway's page, and does what each change of its state calls for. */
export function followGateway(
  open: (watcher: PageWatcher) => OpenPage,
  link: string,
  addresses: Addresses,
  listener: Listener,
) {
  let state: State = { name: 'untouched' }
  const timers = new Map<Timer, NodeJS.Timeout>()

  function runTimers(wanted: Timer[]) {
    for (const [timer, running] of timers) if (!wanted.includes(timer) && timers.delete(timer)) clearTimeout(running)
    for (const timer of wanted.filter((one) => !timers.has(one))) {
      timers.set(
        timer,
        setTimeout(() => send({ kind: 'timer', timer }), DELAYS_MS[timer]),
      )
    }
  }

  function enter(entered: State) {
    const before = state
    state = entered
    runTimers(timersOf(state))
    if (state.name === before.name) return
    if (state.name === 'over') page.close()
    else if (isOnShow(state) !== isOnShow(before)) page.setHidden(!isOnShow(state))
  }

  function send(event: Event) {
    const before = state
    enter(next(before, event))
    if (state.name === before.name) return
    if (state.name === 'over') return listener.told(state.outcome)
    if (state.name === 'at-bank') listener.atBank()
    if (isOnShow(before) && !isOnShow(state)) listener.returning()
    if (state.name === 'at-success') listener.returned()
    if (state.name === 'accepted') listener.told({ kind: 'accepted' })
  }

  const page = open({
    mayVisit(address) {
      const isAllowed = mayFollow(link, address)
      if (!isAllowed) listener.refused(originOf(address))
      return isAllowed
    },
    touched: () => listener.touched(),
    tell(event) {
      send('address' in event ? { ...event, place: placeOf(event.address, addresses) } : event)
      if (event.kind === 'arrived' && event.scope === 'page' && isOnShow(state)) listener.moved(originOf(event.address))
    },
  })

  return {
    page,
    stop: (cause: Interruption) => send({ kind: 'stopped', cause }),
    /** For when nothing that the page does can matter any more. */
    close: () => enter({ name: 'over', outcome: { kind: 'unknown', cause: 'cancelled' } }),
  }
}
