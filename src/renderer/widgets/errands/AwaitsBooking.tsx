import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { keepDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Page } from '../../ui/Page'
import type { Standing } from './standing'
import { StandingNotice } from './StandingNotice'

/** Takes the place of a certificate's form. One for an inheritance may not have to wait, so there is a way on. */
export function AwaitsBooking({ title, debts }: { title: string; debts: Standing }) {
  const { t } = useTranslation()
  return (
    <Page title={title} step="awaitsBooking" narrow>
      <StandingNotice standing={{ kind: 'awaitsBooking' }} />
      {debts.kind === 'owes' && <StandingNotice standing={debts} />}
      <Row>
        <LinkButton to={paths.home} appearance="primary">
          {t('office.awaitsBooking.later')}
        </LinkButton>
        <Button onClick={() => keepDraft('wantsCertificateNow', true)}>{t('office.awaitsBooking.anyway')}</Button>
      </Row>
    </Page>
  )
}
