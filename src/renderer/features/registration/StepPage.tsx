import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Card } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { VisitorLinks } from '../../widgets/VisitorLinks'

export type Step = 'taxId' | 'pin' | 'details' | 'papers' | 'password' | 'code' | 'done'

interface Props {
  flow: 'register' | 'activate'
  /** The numbered steps of this flow; the closing page is not one of them. */
  steps: readonly Step[]
  step: Step
  children: ReactNode
}

export function StepPage({ flow, steps, step, children }: Props) {
  const { t } = useTranslation()
  const number = steps.indexOf(step) + 1
  return (
    <Page
      form
      step={step}
      caption={number > 0 ? t('registration.stepOf', { number, total: steps.length }) : undefined}
      title={t(`registration.${flow}.title`)}
    >
      <Card key={step}>
        <h2>{t(`registration.steps.${step}`)}</h2>
        {children}
      </Card>
      {step !== 'done' && <VisitorLinks />}
    </Page>
  )
}
