import { createStore } from 'zustand'
import type { BridgeMethods } from '../../shared/contract'
import type { Citizen } from '../../shared/contract/session'
import type { PageStart } from '../../shared/contract/terminal'
import type { Payment } from '../../shared/payments/payment'
import type { Preferences } from '../../shared/preferences'
import { setLanguage } from '../i18n'
import { createAct } from './act'
import type { Bridge, Call } from './bridge'
import { describeFailure } from './failure-text'
import { createReadCache } from './read-cache'
import { toast } from './toast-list'

function createPlatform(bridge: Bridge, start: PageStart) {
  const methods: BridgeMethods = bridge
  const { queryClient, refresh } = createReadCache()
  const session = createStore<{ citizen: Citizen | null }>(() => ({ citizen: start.citizen }))
  const preferences = createStore(() => start.preferences)
  const service = createStore(() => start.service)
  const today = createStore(() => start.today)
  const counter = createStore(() => start.counter)
  // It outlives the payments screen, which is taken away with the rest of the account while the account is locked.
  const lockingPayment = createStore<Payment | null>(() => null)

  const call: Call = async (name, input) => {
    const result = await methods[name](input)
    refresh(bridge.invalidations[name]?.invalidates ?? [])
    return result
  }
  const on: Bridge['on'] = (name, listener) => bridge.on(name, listener)

  on('terminal.serviceChanged', (state) => service.setState(state, true))
  on('office.todayChanged', (state) => today.setState(state, true))
  on('counter.changed', (state) => counter.setState(state, true))
  on('payments.changed', (payment) => {
    const locking = lockingPayment.getState()
    // An earlier payment's result may be corrected meanwhile, and must not take this one's place.
    const isNewLock = payment.isAccountLocked && payment.stage.kind !== 'ended'
    if (isNewLock || (locking?.isAccountLocked && locking.id === payment.id)) lockingPayment.setState(payment, true)
    if (payment.stage.kind === 'ended') refresh(bridge.invalidations['payments.pay']?.invalidatesAtEnd ?? [])
  })

  function changePreferences(changes: Partial<Preferences>) {
    preferences.setState(changes)
    if (changes.language) void setLanguage(changes.language)
    void call('terminal.savePreferences', preferences.getState()).then((saved) => {
      if (!saved.ok && saved.failure.kind === 'device') toast(describeFailure(saved.failure), 'error')
    })
  }

  return {
    /** What main said when this document loaded. */
    start,
    /** When that was, by `performance.now()`. */
    startedAtMs: performance.now(),
    /** This terminal's profile. It does not change while the app runs. */
    terminal: start.terminal,
    call,
    act: createAct(call),
    on,
    /** For a "check again" button. What an action makes stale is in the contract, and needs no call to this. */
    refresh,
    queryClient,
    stores: { session, preferences, service, today, counter, lockingPayment },
    changePreferences,
    setCitizen: (citizen: Citizen) => session.setState({ citizen }),
    /** There is nothing to clear here: main replaces the whole document. */
    endVisit: () => void call('visit.end', {}),
  }
}

/** The bridge, and all of the page's state that comes from it. None of its members ever changes identity. */
export type Platform = ReturnType<typeof createPlatform>

/** Asks main for what the first paint needs. */
export async function connect(bridge: Bridge): Promise<Platform> {
  const answer = await bridge['terminal.start']({})
  if (!answer.ok) throw new Error(`The terminal did not start: ${answer.failure.kind}`)
  await setLanguage(answer.value.preferences.language)
  return createPlatform(bridge, answer.value)
}
