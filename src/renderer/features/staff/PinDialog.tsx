import { Button } from '@fluentui/react-components'
import { useEffect, useId, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { PinOutcome } from '../../../shared/contract/staff'
import { parseText } from '../../../shared/values'
import { useRead } from '../../platform/reads'
import { useStaffAccess } from '../../kiosk/staff-gesture'
import { usePlatform } from '../../platform/provider'
import { FieldFrame } from '../../ui/fields/FieldFrame'
import { Form } from '../../ui/fields/Form'
import { TextBox } from '../../ui/fields/TextBox'
import { useParsedField } from '../../ui/fields/use-parsed-field'
import { Loaded } from '../../widgets/Loaded'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'

const MAX_PIN_LENGTH = 12
const close = () => useStaffAccess.setState({ stage: 'closed' })

/** Unlike a password field it cannot be shown: staff type it with the public behind them. */
function PinField({ hint }: { hint?: string }) {
  const { t } = useTranslation()
  const { input, error } = useParsedField({ name: 'pin', parse: parseText })
  return (
    <FieldFrame name="pin" label={t('staff.pinDialog.pin')} hint={hint} error={error}>
      {(control) => (
        <TextBox {...input} {...control} type="password" inputMode="numeric" maxLength={MAX_PIN_LENGTH} data-secret />
      )}
    </FieldFrame>
  )
}

export default function PinDialog() {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const formId = useId()
  const form = useForm({ defaultValues: { pin: '' } })
  const pinPolicy = useRead('staff.pinPolicy', {})
  const hasPin = pinPolicy.data !== undefined && pinPolicy.data.kind !== 'no-pin'
  const [refusal, setRefusal] = useState<Exclude<PinOutcome, { kind: 'opened' }>>()
  useEffect(() => {
    if (hasPin) form.setFocus('pin')
  }, [hasPin, refusal, form])

  async function unlock({ pin }: { pin: string }) {
    const result = await act('staff.unlock', { pin })
    if (!result.ok) return
    if (result.value.kind === 'opened') return useStaffAccess.setState({ stage: 'open' })
    form.resetField('pin')
    setRefusal(result.value)
  }

  const actions = (
    <>
      <Button onClick={close}>{t('common.cancel')}</Button>
      {hasPin && (
        <Button type="submit" form={formId} appearance="primary">
          {t('staff.pinDialog.open')}
        </Button>
      )}
    </>
  )
  return (
    <Modal title={t('staff.pinDialog.title')} actions={actions} onDismiss={close}>
      <Loaded read={pinPolicy}>
        {(found) =>
          found.kind === 'no-pin' ? (
            <p>{t('staff.pinDialog.noPin')}</p>
          ) : (
            <Form short id={formId} form={form} onSubmit={unlock}>
              {refusal && (
                <Notice tone="error">
                  {refusal.kind === 'wrong'
                    ? t('staff.pinDialog.wrong', { count: refusal.attemptsLeft })
                    : t('staff.pinDialog.locked', { count: refusal.minutesLeft })}
                </Notice>
              )}
              <PinField hint={found.kind === 'demo' ? t('staff.pinDialog.demo', { pin: found.pin }) : undefined} />
            </Form>
          )
        }
      </Loaded>
    </Modal>
  )
}
