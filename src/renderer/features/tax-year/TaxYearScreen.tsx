import { useTranslation } from 'react-i18next'
import { nameOfBill } from '../../../shared/payments/bill-parts'
import type { Bill } from '../../../shared/payments/bills'
import { useState } from 'react'
import { useLinkThroughSignIn } from '../../platform/destination'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { useIsOutage } from '../../platform/service-state'
import { useSession } from '../../platform/session'
import { Card, Muted, Row, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Paged } from '../../ui/Paged'
import { BackToStart } from '../../widgets/BackToStart'
import { IncompleteDebts } from '../../widgets/DebtCaveats'
import { Loaded } from '../../widgets/Loaded'
import { OutageNotice } from '../../widgets/office/OutageNotice'
import { OfficeExplanation, SumExplained } from '../../widgets/tax-year/SumExplained'
import { TaxDeadlines } from '../../widgets/tax-year/TaxDeadlines'

const explained = (bill: Bill) => (
  <Card key={bill.id}>
    <h3>{nameOfBill(bill)}</h3>
    <SumExplained bill={bill} />
  </Card>
)

function OwnSums() {
  const { t } = useTranslation()
  const [page, setPage] = useState(0)
  return (
    <Loaded read={useRead('payments.due', {}, { gcTime: 0 })}>
      {({ bills, isIncomplete }) => (
        <>
          {isIncomplete && <IncompleteDebts />}
          {bills.length === 0 && !isIncomplete && <Notice tone="success">{t('payments.due.nothing')}</Notice>}
          {bills.length > 0 && (
            <>
              <h2>{t('office.sum.title')}</h2>
              <Paged items={bills} page={page} onTurn={setPage}>
                {(shown) => <Stack>{shown.map(explained)}</Stack>}
              </Paged>
              <Row>
                <LinkButton to={paths.payments} appearance="primary">
                  {t('office.taxYear.toPayments')}
                </LinkButton>
              </Row>
            </>
          )}
        </>
      )}
    </Loaded>
  )
}

/** The year's deadlines and the office's words on its sums, for anyone. A citizen also finds each bill explained. */
export default function TaxYearScreen() {
  const { t } = useTranslation()
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const isOutage = useIsOutage()
  const throughSignIn = useLinkThroughSignIn()
  return (
    <Page title={t('signIn.jobs.taxYear.title')} actions={<BackToStart />}>
      <OutageNotice />
      <Card>
        <h2>{t('office.taxYear.title')}</h2>
        <TaxDeadlines />
        <Muted>{t('office.taxYear.smallPrint')}</Muted>
        <OfficeExplanation heading="h2" />
      </Card>
      {isSignedIn && <OwnSums />}
      {!isSignedIn && !isOutage && (
        <Row>
          <LinkButton {...throughSignIn(paths.taxYear)} appearance="primary">
            {t('office.taxYear.signIn')}
          </LinkButton>
        </Row>
      )}
    </Page>
  )
}
