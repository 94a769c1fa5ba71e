import { useState } from 'react'
import { useLocation } from 'react-router-dom'
import type { WhatToPay } from '../../../shared/contract/payments'
import type { Review } from '../../../shared/payments/payment'
import { usePlatform } from '../../platform/provider'
import { useWorkOnScreen } from '../../platform/unsent-work'
import PaymentStep from './PaymentStep'
import { ReviewStep } from './ReviewStep'
import { useCanPay } from './saved-cards-only'
import { Sections, type Section } from './Sections'
import { useExplainUnpayable } from './unpayable'
import { usePayment } from './use-payment'

function Steps() {
  const { act } = usePlatform()
  const explainUnpayable = useExplainUnpayable()
  const [section, setSection] = useState<Section>(useLocation().state === 'fines' ? 'fines' : 'due')
  /** Kept after the review, so that going back loses nothing that was chosen or typed. */
  const [whatToPay, setWhatToPay] = useState<WhatToPay>()
  const [review, setReview] = useState<Review>()
  const canPay = useCanPay()
  const { payment, follow, dismiss } = usePayment()
  // A fine or a fee was typed in, where bills were only ticked.
  useWorkOnScreen(review !== undefined && !payment && whatToPay?.kind !== 'bills')

  async function startReview(chosen: WhatToPay) {
    const answer = await act('payments.review', chosen)
    if (!answer.ok) return
    if (answer.value.kind !== 'review') return explainUnpayable(answer.value)
    setWhatToPay(chosen)
    setReview(answer.value.review)
  }

  function leaveResult(isRetry: boolean) {
    setReview(undefined)
    dismiss()
    if (isRetry) return
    setWhatToPay(undefined)
    setSection('due')
  }

  if (payment) return <PaymentStep payment={payment} onLeave={leaveResult} />
  // The last saved card may have gone since the debts were listed.
  if (review && canPay) return <ReviewStep first={review} onStarted={follow} onBack={() => setReview(undefined)} />
  return <Sections section={section} onSection={setSection} last={whatToPay} onReview={startReview} />
}

/** Choosing the menu's entry again starts from the list of debts. */
export default function PaymentsScreen() {
  return <Steps key={useLocation().key} />
}
