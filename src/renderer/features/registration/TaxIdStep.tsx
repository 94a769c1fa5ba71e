import { useState } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { Form } from '../../ui/fields/Form'
import { NoPapersNotice } from '../../widgets/attachments/NoPapersNotice'
import { HaveCodeButton } from '../../widgets/codes/HaveCodeButton'
import { CnpOrCuiField } from '../../widgets/fields/typed-fields'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { StepButtons } from '../../ui/StepButtons'

const BETTER_WAY = {
  registered: { to: paths.recovery, label: 'signIn.ways.recover' },
  enrolled: { to: paths.activation, label: 'signIn.ways.activate' },
} as const

export function TaxIdStep({ form, onNext }: { form: UseFormReturn<{ taxId: string }>; onNext: () => void }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [found, setFound] = useState<{ taxId: string; standing: keyof typeof BETTER_WAY }>()
  const known = found?.taxId === form.watch('taxId') ? found.standing : undefined

  async function check({ taxId }: { taxId: string }) {
    // Someone who was enrolled but has no PIN may still register with their papers.
    if (known === 'enrolled') return onNext()
    const checked = await act('registration.checkTaxId', { taxId })
    if (!checked.ok) return
    if (checked.value === 'registered' || checked.value === 'enrolled') setFound({ taxId, standing: checked.value })
    else onNext()
  }

  return (
    <Form short form={form} onSubmit={check}>
      <NoPapersNotice registering />
      <p>{t('registration.register.needs')}</p>
      <ul>
        <li>{t('registration.register.needsContact')}</li>
        <li>{t('registration.register.needsIdCard')}</li>
        <li>{t('registration.register.needsCertificate')}</li>
      </ul>
      <CnpOrCuiField name="taxId" label={t('signIn.taxId')} hint={t('registration.register.taxIdHint')} />
      {known && (
        <div role="alert">
          <Notice
            tone={known === 'registered' ? 'warning' : 'info'}
            action={<LinkButton to={BETTER_WAY[known].to}>{t(BETTER_WAY[known].label)}</LinkButton>}
          >
            {t(`registration.register.${known}`)}
          </Notice>
        </div>
      )}
      <StepButtons>
        <HaveCodeButton to={paths.signIn} />
      </StepButtons>
    </Form>
  )
}
