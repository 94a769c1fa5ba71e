// Main holds back what may be a duplicate. This says what it knows, and asks whether to send all the same.
import { t } from 'i18next'
import { displayDateTime } from '../../shared/dates'
import type { EarlierSending, Listed } from '../../shared/sending'
import { showAlert } from './alert-queue'

export function describeListed({ number, text, date }: Listed) {
  return [number && t('requests.numbered', { number }), text, displayDateTime(date)].filter(Boolean).join(' · ')
}

/** What is known of the earlier sending, and what the backend's list shows of it. */
export function describeEarlier({ of, state, atMs, listed }: EarlierSending): string[] {
  const known = t(`sending.${state}`, { when: displayDateTime(atMs) })
  if (of === 'support' || of === 'change') return [known]
  if (listed?.length) return [known, t(`sending.${of}.mayBe`)]
  return state === 'unanswered' ? [known, t(`sending.${of}.${listed ? 'notYet' : 'unread'}`)] : [known]
}

export const confirmRepeat = (earlier: EarlierSending) =>
  showAlert({
    title: t(earlier.state === 'unchecked' ? 'sending.askUnchecked' : 'sending.ask'),
    message: [...describeEarlier(earlier), ...(earlier.listed ?? []).map(describeListed), t('sending.risk')].join('\n'),
    confirmLabel: t('sending.confirm'),
  })
