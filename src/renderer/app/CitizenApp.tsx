import { Spinner } from '@fluentui/react-components'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { MemoryRouter } from 'react-router-dom'
import type { CitizenView, Question } from '../../shared/contract/citizen-side'
import { CertificateSummary } from '../features/certificate/Summary'
import { Done, Failed, NotSent, Welcome } from '../features/citizen-side/messages'
import { QuestionScreen } from '../features/citizen-side/QuestionScreen'
import { FormSummary } from '../features/new-request/FormSummary'
import { PayersResult, PaymentSummary } from '../features/payments/for-citizen'
import PaymentStep from '../features/payments/PaymentStep'
import { Dock } from '../kiosk/Dock'
import { IdleWarning } from '../kiosk/IdleWarning'
import { usePlatform } from '../platform/provider'
import { Content } from '../shell/Content'
import { Header } from '../shell/Header'
import { Page } from '../ui/Page'
import { Stage } from '../ui/Stage'
import { ReadySignal } from './ReadySignal'

function Details({ details }: Pick<Question, 'details'>) {
  switch (details?.kind) {
    case 'form':
      return <FormSummary {...details} />
    case 'certificate':
      return <CertificateSummary {...details} />
    case 'payment':
      return <PaymentSummary {...details} />
    case undefined:
      return null
  }
}

function Screen({ view }: { view: CitizenView }) {
  const { t } = useTranslation()
  switch (view.kind) {
    case 'welcome':
      return <Welcome />
    case 'question':
      return (
        <QuestionScreen key={view.id} {...view}>
          <Details details={view.question.details} />
        </QuestionScreen>
      )
    case 'working':
      return (
        <Page title={t('common.pleaseWait')} narrow>
          <Spinner size="huge" aria-label={t('common.pleaseWait')} />
        </Page>
      )
    case 'done':
      return <Done {...view} />
    case 'failed':
      return <Failed {...view} />
    case 'not-sent':
      return <NotSent {...view} />
    case 'payment': {
      const { payment } = view
      if (payment.stage.kind !== 'ended') return <PaymentStep payment={payment} />
      return <PayersResult {...view} outcome={payment.stage.outcome} />
    }
  }
}

/** The page on a counter's second display. It has no routes and reads nothing: it draws what main tells it to. */
export function CitizenApp() {
  const { on } = usePlatform()
  const [view, setView] = useState<CitizenView>({ kind: 'welcome' })
  useEffect(() => on('citizenSide.changed', setView), [on])
  // The bank's page and the keyboard need all of a small screen.
  const needsRoom = view.kind === 'question' || (view.kind === 'payment' && view.payment.stage.kind === 'gateway')
  return (
    <MemoryRouter>
      <Stage overlays={null} foot={null}>
        {!needsRoom && <Header />}
        <Content>
          <Screen view={view} />
        </Content>
        <ReadySignal />
        <IdleWarning />
      </Stage>
      <Dock />
    </MemoryRouter>
  )
}
