import { useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { CodeAddressee } from '../../../shared/contract/registration'
import { dropDraft, keepDraft } from '../../platform/drafts'
import { usePlatform } from '../../platform/provider'
import { toast } from '../../platform/toast-list'
import { Form } from '../../ui/fields/Form'
import { StepButtons } from '../../ui/StepButtons'
import { CodeFields, ResendButton } from './CodeFields'
import { codeDraftOf, type Delivery } from './delivery'
import { alertEveryMessage } from './every-message'
import { useResend } from './use-resend'

interface Props {
  addressee: CodeAddressee
  phone: string
  /** Whether the first code was sent. */
  delivery: Delivery
  onConfirmed: () => void
  onBack?: () => void
}

/** Asks for the code that confirms an account's phone or email, after registering or at sign-in. */
export default function ConfirmAccountForm({ addressee, phone, delivery, onConfirmed, onBack }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const form = useForm({ defaultValues: { code: '' } })
  const [wasResent, setWasResent] = useState(false)
  const channel = addressee.channel ?? 'sms'

  const resend = useResend(
    async () => {
      const sent = await act('registration.resendCode', addressee, alertEveryMessage)
      if (!sent.ok) return false
      setWasResent(true)
      keepDraft(codeDraftOf(addressee), 'sent')
      toast(t(`codes.${channel}.resent`))
      return true
    },
    t(`codes.${channel}.tooSoon`),
  )

  async function confirm({ code }: { code: string }) {
    const confirmed = await act('registration.confirmCode', { ...addressee, code }, alertEveryMessage)
    if (confirmed.ok) onConfirmed()
    // A refused code may have expired or run out of tries, so the next sign-in sends a new one.
    else if (confirmed.failure.kind === 'rejected') dropDraft(codeDraftOf(addressee))
  }

  return (
    <Form short form={form} onSubmit={confirm}>
      <CodeFields channel={channel} phone={phone} delivery={wasResent ? 'sent' : delivery} />
      <StepButtons label={t('codes.confirm')} onBack={onBack}>
        <ResendButton channel={channel} onResend={resend} />
      </StepButtons>
    </Form>
  )
}
