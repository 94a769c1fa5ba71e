import { useTranslation } from 'react-i18next'
import { displayDate, displayDateTime } from '../../../shared/dates'
import { formatLei, type Bani } from '../../../shared/money'
import type { EarlierPayment } from '../../../shared/payments/bills'
import type { PastSum, PaymentLine, ReviewLine } from '../../../shared/payments/payment'
import { classes } from '../../ui/classes'
import styles from './payments.module.css'
import { useFirstLines } from './use-first-lines'

export function EarlierNote({ earlier }: { earlier: EarlierPayment | null | undefined }) {
  const { t } = useTranslation()
  if (!earlier) return null
  // The history may give a day and no time.
  const when = earlier.source === 'history' ? displayDate(earlier.atMs) : displayDateTime(earlier.atMs)
  const wording = earlier.source === 'history' && earlier.atMs === null ? 'undated' : earlier.source
  return <strong className={styles.earlier}>{t(`payments.repeat.${wording}`, { when })}</strong>
}

interface Props extends PastSum {
  lines: (PaymentLine & PastSum & Partial<ReviewLine>)[]
  totalBani: Bani
}

/** What a payment is made of, and its total. */
export function Lines({ lines, totalBani, isSumUnknown }: Props) {
  const { t } = useTranslation()
  const { shown, moreButton } = useFirstLines(lines)
  const sumOf = (bani: Bani, isUnknown = false) => (isUnknown ? t('payments.history.unknownSum') : formatLei(bani))
  return (
    <>
      <dl className={styles.lines}>
        {shown.map(({ name, detail, amountBani, earlier, ...line }, index) => (
          <div key={index} className={styles.line}>
            <dt>
              {name}
              {detail && <span className={styles.detail}>{detail}</span>}
              <EarlierNote earlier={earlier} />
              {line.onRecordBani && (
                <strong className={styles.earlier}>
                  {t('payments.fine.onRecord', { sum: formatLei(line.onRecordBani) })}
                </strong>
              )}
            </dt>
            <dd className={styles.sum}>{sumOf(amountBani, line.isSumUnknown)}</dd>
          </div>
        ))}
        <div className={classes(styles.line, styles.total)}>
          <dt>{t('payments.proof.total')}</dt>
          <dd className={styles.sum}>{sumOf(totalBani, isSumUnknown)}</dd>
        </div>
      </dl>
      {moreButton}
    </>
  )
}
