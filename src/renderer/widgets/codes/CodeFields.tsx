import { Button } from '@fluentui/react-components'
import { ArrowClockwiseRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { SmsCodeField } from '../fields/typed-fields'

interface Props {
  channel: 'sms' | 'email'
  /** As the backend shows it; may be empty. */
  phone: string
}

/** Where the code went, and the field `code` for it. */
export function CodeFields({ channel, phone }: Props) {
  const { t } = useTranslation()
  return (
    <>
      <p>{channel === 'sms' && phone ? t('codes.sentTo', { phone }) : t(`codes.${channel}.sent`)}</p>
      <SmsCodeField name="code" label={t(`codes.${channel}.label`)} hint={t('codes.validity')} />
    </>
  )
}

export function ResendButton({ channel, onClick }: Pick<Props, 'channel'> & { onClick: () => void }) {
  const { t } = useTranslation()
  return (
    <Button icon={<ArrowClockwiseRegular />} onClick={onClick}>
      {t(`codes.${channel}.resend`)}
    </Button>
  )
}
