import { Button } from '@fluentui/react-components'
import { QuestionCircleRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { nameOfBill } from '../../../shared/payments/bill-parts'
import type { Bill } from '../../../shared/payments/bills'
import { Stack } from '../../ui/layout'
import { Modal } from '../../ui/Modal'
import { OfficeExplanation, SumExplained } from './SumExplained'
import { TaxDeadlines } from './TaxDeadlines'

/** Explains one bill over the list of debts, so that what has been ticked there stays. */
export function WhyThisSum({ bill }: { bill: Bill }) {
  const { t } = useTranslation()
  const [isOpen, setOpen] = useState(false)
  const close = () => setOpen(false)
  const title = t('office.sum.title')
  return (
    <>
      <Button icon={<QuestionCircleRegular />} aria-description={nameOfBill(bill)} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Modal
          size="medium"
          title={title}
          onDismiss={close}
          actions={<Button onClick={close}>{t('common.close')}</Button>}
        >
          <Stack>
            <h3>{nameOfBill(bill)}</h3>
            <SumExplained bill={bill} />
            {bill.category === 'tax' && <TaxDeadlines />}
            <OfficeExplanation heading="h3" />
          </Stack>
        </Modal>
      )}
    </>
  )
}
