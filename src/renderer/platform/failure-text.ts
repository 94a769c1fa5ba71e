import i18next, { t } from 'i18next'
import type { Failure } from '../../shared/result'

/** Our text says what is known of the outcome. The backend's message is added, since it may say what went wrong. */
export function withServerMessage(text: string, { messages }: { messages?: string[] }) {
  const message = messages?.at(-1)
  return message ? `${text}\n${t('failures.serverSaid', { message })}` : text
}

/** The backend speaks only Romanian. In another language, a line of ours says first what its words are. */
export const describeRefusal = (messages: string[]) =>
  [...(i18next.language === 'ro' ? [] : [t('failures.refused')]), ...messages].join('\n')

export function describeFailure(failure: Failure): string {
  switch (failure.kind) {
    case 'rejected':
      // With a message for each field, the last one alone would hide the other mistakes.
      if (failure.fields) return [t('failures.refusedFields'), ...failure.messages].join('\n')
      return describeRefusal(failure.messages.slice(-1))
    case 'unconfirmed':
      // The general message does not say whether anything was done, so a line after it says that this is not known.
      return withServerMessage(`${t('failures.unexpected')}\n${t('failures.unconfirmed')}`, failure)
    case 'file':
      return t(`failures.file.${failure.problem}`)
    case 'device':
      return t(`failures.device.${failure.problem}`)
    default:
      return t(`failures.${failure.kind}`)
  }
}

/** A second tap on a busy button, or a call cut short on purpose, needs no message. */
export const isSilent = ({ kind }: Failure) => kind === 'busy' || kind === 'cancelled'
