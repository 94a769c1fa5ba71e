import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import type { Citizen } from '../../../shared/contract/session'
import type { Failure } from '../../../shared/result'
import { parseEmail, parseName, parsePhone, parseText } from '../../../shared/values'
import { carriedOver } from '../../platform/carried-over'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { withServerMessage } from '../../platform/failure-text'
import { stillMissing } from '../../ui/fields/still-missing'
import { noteLostAnswer, useLostAnswer } from '../../widgets/requests/lost-answer'
import { alertHelpFailure } from './use-faqs'

const PLACE = 'support'

const PARSERS = [
  ['surname', parseName],
  ['firstName', parseName],
  ['phone', parsePhone],
  ['email', parseEmail],
  ['remarks', parseText],
] as const

type Values = Record<(typeof PARSERS)[number][0], string> & { attachments: Attachment[] }

/** The request being written. It belongs to the dialog, so a look back at the questions loses nothing. */
export function useSupportRequest(citizen: Citizen | null, onSent: () => void) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const isUnconfirmed = useLostAnswer(PLACE)?.earlier.state === 'unanswered'
  const { surname = '', firstName = '', phone = '', email = carriedOver().email }: Partial<Citizen> = citizen ?? {}
  const form = useForm<Values>({
    defaultValues: { surname, firstName, phone, email, remarks: '', attachments: [] },
    mode: 'onTouched',
  })
  const typed = form.watch()

  function report(failure: Failure) {
    if (failure.kind !== 'unconfirmed') return alertHelpFailure(failure)
    void showAlert({ message: withServerMessage(t('help.support.unconfirmed'), failure) })
  }

  async function send({ attachments, ...request }: Values) {
    const attachmentIds = attachments.map(({ id }) => id)
    const sent = noteLostAnswer(PLACE, await act('help.sendRequest', { ...request, attachmentIds }, report))
    if (!sent.ok) return
    onSent()
    const { reference } = sent.value
    const message = reference === null ? t('help.support.sentWithoutNumber') : t('help.support.sent', { reference })
    void showAlert({ title: t('common.success'), message, endsJob: true })
  }

  const missing = stillMissing(PARSERS.map(([name, parse]) => [t(`help.support.fields.${name}`), parse(typed[name])]))
  return { form, missing, isUnconfirmed, send }
}
