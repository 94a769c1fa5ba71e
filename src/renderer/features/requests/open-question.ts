import type { RequestThread } from '../../../shared/contract/requests'
import { foldForSearch } from '../../../shared/text'

/** Staff invent their statuses, so one that waits for the citizen is known only by its words. */
const WAITING = /completar|completat|incomplet|clarific|lamurir|asteapt|asteptare|lips|necesit|suplimentar|solicitant/
const CLOSED = /solutionat|finalizat|respins|inchis|anulat|clasat/

/** The office's last message, if the request is waiting for an answer to it. */
export function openQuestion({ status, messages }: RequestThread) {
  const last = messages.at(-1)
  const words = foldForSearch(status)
  if (last?.from !== 'office' || CLOSED.test(words)) return undefined
  return WAITING.test(words) || last.html.includes('?') ? last : undefined
}
