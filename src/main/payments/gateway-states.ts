// The course of the gateway's page. The bank sends paid, declined and cancelled payments to the same success address,
// and only the page there finds out which it was. So that page is believed only while nothing has gone wrong in it.
import type { Interruption, Outcome } from '../../shared/payments/payment'

/** What navigates: the whole page, or one of its frames. */
export type Scope = 'page' | 'frame'
/** `office` is the backend or the web portal, at an address that says nothing of the result. */
export type Place = 'success' | 'failure' | 'office' | 'elsewhere'
export type Timer = 'quiet' | 'wayBack'

/** `asked` holds the requests that were made on the way back and are still under way. */
export type State =
  /** On show, and nothing has been sent that could be a card. */
  | { name: 'untouched' }
  | { name: 'at-bank' }
  /** Hidden on its way to the office, which may yet send it back to the bank. */
  | { name: 'leaving'; asked: number[] }
  /** It has set out for a return address, and is not shown again. */
  | { name: 'returning'; asked: number[] }
  | { name: 'at-success'; asked: number[]; scope: Scope }
  /** The payer has been told what the page reported. It is still watched, so that this can be corrected. */
  | { name: 'accepted'; asked: number[]; scope: Scope }
  /** It has gone on after that, as to the home page, whose requests say nothing of the payment. */
  | { name: 'moved-on' }
  | { name: 'over'; outcome: Outcome }

export type Event =
  | { kind: 'card-sent' }
  | { kind: 'asked'; id: number }
  | { kind: 'answered'; id: number; isGood: boolean }
  | { kind: 'heading'; place: Place; scope: Scope }
  | { kind: 'arrived'; place: Place; scope: Scope; isGood: boolean }
  | { kind: 'script-failed' }
  /** It crashed, or could not be loaded. */
  | { kind: 'page-failed' }
  | { kind: 'timer'; timer: Timer }
  | { kind: 'stopped'; cause: Interruption }

type Named<Name> = Extract<State, { name: Name }>

const over = (outcome: Outcome): State => ({ name: 'over', outcome })
const NO_VERDICT = over({ kind: 'unknown', cause: 'return-failed' })
const isReturn = (place: Place) => place === 'success' || place === 'failure'

function onShow(state: Named<'untouched' | 'at-bank'>, event: Event): State {
  const stop = (cause: Interruption) => over({ kind: state.name === 'untouched' ? 'cancelled' : 'unknown', cause })
  switch (event.kind) {
    case 'card-sent':
      return { name: 'at-bank' }
    case 'heading':
    case 'arrived': {
      const isLeaving = isReturn(event.place) || (event.place === 'office' && event.scope === 'page')
      return isLeaving ? onWayBack({ name: 'leaving', asked: [] }, event) : state
    }
    case 'page-failed':
      return stop('page-failed')
    case 'stopped':
      return stop(event.cause)
    default:
      return state
  }
}

function onWayBack(state: Named<'leaving' | 'returning' | 'at-success' | 'accepted'>, event: Event): State {
  const { name, asked } = state
  const concerns = (scope: Scope, place: Place) =>
    scope === 'page' || isReturn(place) || ('scope' in state && state.scope === scope)
  switch (event.kind) {
    case 'asked':
      return { ...state, asked: [...asked, event.id] }
    case 'answered':
      if (!asked.includes(event.id)) return state
      return event.isGood ? { ...state, asked: asked.filter((id) => id !== event.id) } : NO_VERDICT
    case 'heading':
      if (!concerns(event.scope, event.place)) return state
      if (name === 'accepted' && !isReturn(event.place)) return { name: 'moved-on' }
      return name === 'leaving' && !isReturn(event.place) ? state : { name: 'returning', asked }
    case 'arrived':
      if (!concerns(event.scope, event.place)) return state
      if (!event.isGood) return NO_VERDICT
      // A page that gave up waiting for its own question did not know the answer.
      if (event.place === 'failure') return asked.length > 0 ? NO_VERDICT : over({ kind: 'declined', message: '' })
      if (event.place === 'success')
        return { name: name === 'accepted' ? name : 'at-success', asked, scope: event.scope }
      return name === 'leaving' && event.place === 'elsewhere' ? { name: 'at-bank' } : state
    case 'timer':
      return event.timer === 'quiet' && 'scope' in state ? { ...state, name: 'accepted' } : NO_VERDICT
    case 'script-failed':
    case 'page-failed':
      return NO_VERDICT
    case 'stopped':
      return name === 'accepted' ? state : over({ kind: 'unknown', cause: event.cause })
    case 'card-sent':
      return state
  }
}

export function next(state: State, event: Event): State {
  switch (state.name) {
    case 'untouched':
    case 'at-bank':
      return onShow(state, event)
    case 'moved-on':
      return 'place' in event && event.place === 'failure' ? NO_VERDICT : state
    case 'over':
      return state
    default:
      return onWayBack(state, event)
  }
}

export const isOnShow = ({ name }: State) => name === 'untouched' || name === 'at-bank'

/** The timers that run in a state. One that ran in the state before goes on. */
export function timersOf(state: State): Timer[] {
  if (state.name === 'at-success' && state.asked.length === 0) return ['wayBack', 'quiet']
  return state.name === 'leaving' || state.name === 'returning' || state.name === 'at-success' ? ['wayBack'] : []
}
