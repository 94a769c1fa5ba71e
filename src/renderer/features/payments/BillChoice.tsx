import { Checkbox } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { formatLei } from '../../../shared/money'
import { partsOf } from '../../../shared/payments/bill-parts'
import type { DueBill } from '../../../shared/payments/bills'
import { Notice } from '../../ui/Notice'
import { WhyThisSum } from '../../widgets/tax-year/WhyThisSum'
import { EarlierNote } from './Lines'
import styles from './payments.module.css'

interface Props {
  bill: DueBill
  isChosen: boolean
  goesFirst: boolean
  /** Its tick has just ticked or unticked other bills, which needs saying. */
  movedOthers: boolean
  onToggle: () => void
}

export function BillChoice({ bill, isChosen, goesFirst, movedOthers, onToggle }: Props) {
  const { t } = useTranslation()
  const detail = [bill.plate, bill.parkingPlace].filter(Boolean).join(', ')

  const label = (
    <span className={styles.bill}>
      <span className={styles.line}>
        <span>
          <strong>{bill.description}</strong> {detail}
        </span>
        <strong className={styles.sum}>{formatLei(bill.dueBani)}</strong>
      </span>
      <span className={styles.parts}>
        {partsOf(bill).map(({ part, bani }) => (
          <span key={part}>
            {t(`payments.due.${part}`)}: <span className={styles.sum}>{formatLei(bani)}</span>
          </span>
        ))}
      </span>
      {goesFirst && <span className={styles.first}>{t('payments.due.goesFirst')}</span>}
      <EarlierNote earlier={bill.earlier} />
    </span>
  )
  return (
    <div className={styles.choice}>
      <Checkbox label={label} checked={isChosen} onChange={onToggle} />
      <WhyThisSum bill={bill} />
      <div aria-live="polite">
        {movedOthers && <Notice>{t(isChosen ? 'payments.due.broughtAlong' : 'payments.due.dropped')}</Notice>}
      </div>
    </div>
  )
}
