import { Button } from '@fluentui/react-components'
import { ArrowClockwiseRegular } from '@fluentui/react-icons'
import { useEffect } from 'react'
import { useFormContext } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { Muted } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { SmsCodeField } from '../fields/typed-fields'
import type { Delivery } from './delivery'

interface Props {
  channel: 'sms' | 'email'
  /** As the backend shows it; may be empty. */
  phone: string
  delivery?: Delivery
}

/** Where the code went, and the field `code` for it. */
export function CodeFields({ channel, phone, delivery = 'sent' }: Props) {
  const { t } = useTranslation()
  const { setFocus } = useFormContext()
  useEffect(() => {
    // A frame later, because the step's heading takes the focus first.
    const frame = requestAnimationFrame(() => setFocus('code'))
    return () => cancelAnimationFrame(frame)
  }, [setFocus])
  return (
    <>
      {delivery === 'sent' ? (
        <p>{channel === 'sms' && phone ? t('codes.sentTo', { phone }) : t(`codes.${channel}.sent`)}</p>
      ) : (
        <Notice tone={delivery === 'held' ? 'info' : 'warning'}>
          {t(`codes.${delivery}`, { button: t(`codes.${channel}.resend`) })}
        </Notice>
      )}
      <SmsCodeField name="code" label={t(`codes.${channel}.label`)} hint={t('codes.validity')} />
      <Muted>{t(`codes.${channel}.wrongAddress`)}</Muted>
    </>
  )
}

/** `onResend` says whether a new code went. The old one is then of no use, and leaves the field. */
export function ResendButton({ channel, onResend }: Pick<Props, 'channel'> & { onResend: () => Promise<boolean> }) {
  const { t } = useTranslation()
  const { resetField, setFocus } = useFormContext()
  async function resend() {
    if (!(await onResend())) return
    resetField('code')
    // By then the page is no longer inert behind "Please wait".
    requestAnimationFrame(() => setFocus('code'))
  }
  return (
    <Button icon={<ArrowClockwiseRegular />} onClick={() => void resend()}>
      {t(`codes.${channel}.resend`)}
    </Button>
  )
}
