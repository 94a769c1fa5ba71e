import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { displayDateTime } from '../../../shared/dates'
import type { PastPayment } from '../../../shared/payments/payment'
import { useRead } from '../../platform/reads'
import { useBatches } from '../../ui/batches'
import { Card, Muted, Row, Stack } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { Lines } from './Lines'
import { useDocuments } from './use-documents'

const BATCH = 10

function PastPayments({ payments }: { payments: PastPayment[] }) {
  const { t } = useTranslation()
  const { viewer, openPastProof, openExport } = useDocuments()
  const { shown, showMore } = useBatches(payments, BATCH)

  return (
    <Stack>
      <Muted>{t('payments.history.delay')}</Muted>
      {payments.length === 0 && <Notice>{t('payments.history.empty')}</Notice>}
      {shown.map(({ key, date, method, lines, totalBani, isSumUnknown, canExport }, index) => (
        <Card key={index}>
          <h2 id={`past-payment-${index}`}>
            {[displayDateTime(date), method].filter(Boolean).join(' · ') || t('payments.history.undated')}
          </h2>
          <Lines lines={lines} totalBani={totalBani} isSumUnknown={isSumUnknown} />
          <Row role="group" aria-labelledby={`past-payment-${index}`}>
            {!isSumUnknown && <Button onClick={() => openPastProof(key)}>{t('payments.proof.paid.title')}</Button>}
            {canExport && <Button onClick={() => openExport(key)}>{t('payments.history.export')}</Button>}
          </Row>
        </Card>
      ))}
      {showMore && (
        <Row>
          <Button onClick={showMore}>{t('payments.history.more')}</Button>
        </Row>
      )}
      {viewer}
    </Stack>
  )
}

export function History() {
  return <Loaded read={useRead('payments.history', {})}>{(payments) => <PastPayments payments={payments} />}</Loaded>
}
