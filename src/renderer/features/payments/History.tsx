import { Button } from '@fluentui/react-components'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { displayDateTime } from '../../../shared/dates'
import { useRead } from '../../platform/reads'
import { Card, Muted, Row, Stack } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { Lines } from './Lines'
import { useDocuments } from './use-documents'

const BATCH = 10

export function History() {
  const { t } = useTranslation()
  const { viewer, openPastProof, openExport } = useDocuments()
  const [shownCount, setShownCount] = useState(BATCH)

  return (
    <Loaded read={useRead('payments.history', {})}>
      {(payments) => (
        <Stack>
          <Muted>{t('payments.history.delay')}</Muted>
          {payments.length === 0 && <Notice>{t('payments.history.empty')}</Notice>}
          {payments.slice(0, shownCount).map(({ key, date, method, lines, totalBani, canExport }, index) => (
            <Card key={index}>
              <h2 id={`past-payment-${index}`}>
                {[displayDateTime(date), method].filter(Boolean).join(' · ') || t('payments.history.undated')}
              </h2>
              <Lines lines={lines} totalBani={totalBani} />
              <Row role="group" aria-labelledby={`past-payment-${index}`}>
                {totalBani !== null && <Button onClick={() => openPastProof(key)}>{t('payments.proof.title')}</Button>}
                {canExport && <Button onClick={() => openExport(key)}>{t('payments.history.export')}</Button>}
              </Row>
            </Card>
          ))}
          {payments.length > shownCount && (
            <Row>
              <Button onClick={() => setShownCount(shownCount + BATCH)}>{t('payments.history.more')}</Button>
            </Row>
          )}
          {viewer}
        </Stack>
      )}
    </Loaded>
  )
}
