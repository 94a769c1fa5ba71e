import { Checkbox } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { asBani, formatLei } from '../../../shared/money'
import type { DueBill } from '../../../shared/payments/bills'
import { Notice } from '../../ui/Notice'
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
  const parts = [
    { name: t('payments.due.current'), bani: bill.currentBani },
    { name: t('payments.due.arrears'), bani: bill.arrearsBani },
    { name: t('payments.due.lateCharges'), bani: bill.lateChargesBani },
    { name: t('payments.due.discount'), bani: asBani(0 - bill.discountBani) },
  ].filter(({ bani }) => bani !== 0)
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
        {parts.map(({ name, bani }) => (
          <span key={name}>
            {name}: <span className={styles.sum}>{formatLei(bani)}</span>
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
      <div aria-live="polite">
        {movedOthers && <Notice>{t(isChosen ? 'payments.due.broughtAlong' : 'payments.due.dropped')}</Notice>}
      </div>
    </div>
  )
}
