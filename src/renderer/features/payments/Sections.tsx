import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import type { WhatToPay } from '../../../shared/contract/payments'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { confirmDiscard, hasWorkOnScreen } from '../../platform/unsent-work'
import { Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Page } from '../../ui/Page'
import { DueBills } from './DueBills'
import { FeeForm } from './FeeForm'
import { FineForm } from './FineForm'
import { History } from './History'
import styles from './payments.module.css'
import { SavedCardsOnlyNotice, useCanPay } from './saved-cards-only'
import { SavedCards } from './SavedCards'

const SECTIONS = ['due', 'fines', 'fees', 'history', 'cards'] as const
export type Section = (typeof SECTIONS)[number]

const isTypedIn = (name: Section) => name === 'fines' || name === 'fees'

interface Props {
  section: Section
  onSection: (section: Section) => void
  last: WhatToPay | undefined
  onReview: (whatToPay: WhatToPay) => Promise<void>
}

export function Sections({ section, onSection, last, onReview }: Props) {
  const { t } = useTranslation()
  const offered = useRead('payments.offered', {}, { staleTime: Infinity }).data
  const { hasGateway } = usePlatform().terminal
  const canPay = useCanPay()
  const sections = SECTIONS.filter((name) => (isTypedIn(name) ? canPay && offered?.[name] : true))

  async function open(name: Section) {
    if (name !== section && (!hasWorkOnScreen() || (await confirmDiscard()))) onSection(name)
  }

  return (
    <Page title={t('payments.title')} actions={<LinkButton to={paths.office}>{t('guide.office.open')}</LinkButton>}>
      <Row role="group" aria-label={t('payments.sectionsLabel')} className={styles.sections}>
        {sections.map((name) => (
          <Button key={name} aria-current={name === section} onClick={() => void open(name)}>
            {t(`payments.sections.${name}`)}
          </Button>
        ))}
      </Row>
      {!hasGateway && (section === 'due' || isTypedIn(section)) && <SavedCardsOnlyNotice />}
      {section === 'due' && (
        <DueBills lastIds={last?.kind === 'bills' ? last.billIds : undefined} onReview={onReview} />
      )}
      {section === 'fines' && canPay && (
        <FineForm last={last?.kind === 'fine' ? last : undefined} onReview={onReview} />
      )}
      {section === 'fees' && canPay && <FeeForm last={last?.kind === 'fee' ? last : undefined} onReview={onReview} />}
      {section === 'history' && <History />}
      {section === 'cards' && <SavedCards />}
    </Page>
  )
}
