import { Button } from '@fluentui/react-components'
import { useState, type SyntheticEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { WhatToPay } from '../../../shared/contract/payments'
import { formatLei } from '../../../shared/money'
import { totalOf, type DueBill } from '../../../shared/payments/bills'
import { goesBeforeAnyOf, toggleBill } from '../../../shared/payments/priority'
import { useRead } from '../../platform/reads'
import { showAlert } from '../../platform/alert-queue'
import { Card, Muted, Row, Stack } from '../../ui/layout'
import { IncompleteDebts } from '../../widgets/DebtCaveats'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { TaxDeadlines } from '../../widgets/tax-year/TaxDeadlines'
import { BillChoice } from './BillChoice'
import styles from './payments.module.css'
import { PrintDue } from './PrintDue'
import { useCanPay } from './saved-cards-only'
import { useFirstLines } from './use-first-lines'

const CATEGORIES = ['tax', 'parking'] as const

interface Props {
  lastIds: string[] | undefined
  onReview: (whatToPay: WhatToPay) => Promise<void>
}

function Basket({ bills, lastIds, onReview }: Props & { bills: DueBill[] }) {
  const { t } = useTranslation()
  /** Undefined until the person chooses: everything, whatever a newer reading of the debts brings. */
  const [pickedIds, setPickedIds] = useState(lastIds)
  /** The bill whose tick has just moved others. */
  const [movedById, setMovedById] = useState<string>()
  const canPay = useCanPay()
  const { shown, moreButton } = useFirstLines(bills)
  const picked = pickedIds && new Set(pickedIds)
  const isChosen = ({ id }: DueBill) => picked?.has(id) ?? true
  const goesFirst = goesBeforeAnyOf(bills)
  const chosen = bills.filter(isChosen)
  const chosenIds = chosen.map(({ id }) => id)
  const marked = chosen.filter(({ earlier }) => earlier)
  const unmarked = chosen.filter(({ earlier }) => !earlier)
  const isAll = chosen.length === bills.length

  function pick(ids: string[] | undefined, movedBy?: string) {
    setPickedIds(ids)
    setMovedById(movedBy)
  }

  function toggle(bill: DueBill) {
    const ids = toggleBill(bills, chosenIds, bill)
    pick(ids, Math.abs(ids.length - chosenIds.length) > 1 ? bill.id : undefined)
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    if (chosen.length === 0) void showAlert({ message: t('payments.due.noneChosen') })
    else void onReview({ kind: 'bills', billIds: chosenIds })
  }

  const leaveOut = <Button onClick={() => pick(unmarked.map(({ id }) => id))}>{t('payments.due.leaveOut')}</Button>
  return (
    <form className={styles.steps} onSubmit={submit}>
      {bills.some(({ earlier }) => earlier) && (
        <Notice tone="warning" title={t('payments.repeat.title')} action={marked.length > 0 && leaveOut}>
          {t('payments.due.booking')}
        </Notice>
      )}
      <div className={styles.basket}>
        <Card className={styles.summary}>
          <div aria-live="polite" aria-atomic>
            <h2>{t(isAll ? 'payments.total' : 'payments.due.chosenTotal')}</h2>
            <p className={styles.largeSum}>{formatLei(totalOf(chosen))}</p>
            {marked.length > 0 && (
              <strong className={styles.earlier}>
                {t(unmarked.length > 0 ? 'payments.due.partlySent' : 'payments.due.allSent', {
                  sent: formatLei(totalOf(marked)),
                  rest: formatLei(totalOf(unmarked)),
                })}
              </strong>
            )}
            {!isAll && <Muted>{t('payments.due.ofTotal', { sum: formatLei(totalOf(bills)) })}</Muted>}
          </div>
          {canPay && (
            <Button type="submit" appearance="primary" className={styles.pay}>
              {t('payments.toReview')}
            </Button>
          )}
          <Row className={styles.besides}>
            {bills.length > 1 && (
              <Button onClick={() => pick(isAll ? [] : undefined)}>
                {t(isAll ? 'payments.due.chooseNone' : 'payments.due.chooseAll')}
              </Button>
            )}
            <PrintDue />
          </Row>
        </Card>
        <div className={styles.steps}>
          {CATEGORIES.map((category) => {
            const listed = shown.filter((bill) => bill.category === category)
            return (
              listed.length > 0 && (
                <Stack key={category}>
                  <h2>{t(`payments.due.${category}`)}</h2>
                  {category === 'tax' && <TaxDeadlines />}
                  {listed.map((bill) => (
                    <BillChoice
                      key={bill.id}
                      bill={bill}
                      isChosen={isChosen(bill)}
                      goesFirst={goesFirst(bill)}
                      movedOthers={bill.id === movedById}
                      onToggle={() => toggle(bill)}
                    />
                  ))}
                </Stack>
              )
            )
          })}
          {moreButton}
        </div>
      </div>
    </form>
  )
}

export function DueBills(props: Props) {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('payments.due', {})}>
      {({ bills, isIncomplete }) => (
        <>
          {isIncomplete && <IncompleteDebts />}
          {bills.length > 0 && <Basket bills={bills} {...props} />}
          {bills.length === 0 && !isIncomplete && <Notice tone="success">{t('payments.due.nothing')}</Notice>}
        </>
      )}
    </Loaded>
  )
}
