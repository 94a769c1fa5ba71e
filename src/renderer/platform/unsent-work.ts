// Knows whether something has been entered and not yet sent, so that whatever would lose it can ask first.
import { t } from 'i18next'
import { useCallback, useEffect, useId } from 'react'
import { create } from 'zustand'
import { useWaiting } from './act'
import { showAlert } from './alert-queue'
import { usePlatform } from './provider'

/** By place, what the work lasts as long as. A `payment` on the citizen's display lasts as long as the clerk's screen. */
const useWork = create<Record<string, 'screen' | 'payment' | 'visit' | undefined>>(() => ({}))

const allWork = () => Object.values(useWork.getState()).filter(Boolean)

/** For work that is kept as a draft, and so is lost only when the visit ends. */
export const noteUnsentDraft = (place: string, exists: boolean) =>
  useWork.setState({ [place]: exists ? 'visit' : undefined })

/** For work that is lost when the calling component leaves the screen. */
export function useWorkOnScreen(exists: boolean, kind: 'screen' | 'payment' = 'screen') {
  const place = useId()
  useEffect(() => {
    if (!exists) return
    useWork.setState({ [place]: kind })
    return () => useWork.setState({ [place]: undefined })
  }, [place, exists, kind])
}

const isCitizenPaying = () => allWork().includes('payment')

export const hasWorkOnScreen = () => allWork().includes('screen') || isCitizenPaying()

const confirmStoppingPayment = () =>
  showAlert({
    title: t('counter.stopPayment.title'),
    message: t('counter.stopPayment.message'),
    confirmLabel: t('counter.stopPayment.confirm'),
    dismissLabel: t('counter.stopPayment.wait'),
  })

export const confirmDiscard = (message: string = t('checks.discard.message')) =>
  showAlert({
    title: t('checks.discard.title'),
    message,
    confirmLabel: t('checks.discard.confirm'),
    dismissLabel: t('checks.discard.keep'),
  })

/**
 * Gives a function that asks before work is erased, and resolves to whether the caller should drop it. What a visitor
 * types is carried from page to page, and they may walk away on the promise, so for them "yes" ends the visit.
 */
export function useConfirmErasing() {
  const { endVisit, stores } = usePlatform()
  return useCallback(async () => {
    if (isCitizenPaying()) return confirmStoppingPayment()
    if (stores.session.getState().citizen) return confirmDiscard()
    if (await confirmDiscard(t('checks.discard.everything'))) endVisit()
    return false
  }, [endVisit, stores])
}

const confirmLeaving = () =>
  showAlert({
    title: t('checks.leave.title'),
    message: t('checks.leave.message'),
    confirmLabel: t('checks.leave.confirm'),
    dismissLabel: t('checks.leave.stay'),
    isLeaving: true,
  })

/** Ends the visit at the person's own wish. The idle limit and a clerk's "next citizen" never ask, and use `endVisit`. */
export function useLeave() {
  const { endVisit } = usePlatform()
  return () => {
    // Under "Please wait" the work is on its way, and the person must be able to leave at once.
    const mustAsk = allWork().length > 0 && useWaiting.getState().calls === 0
    const confirm = isCitizenPaying() ? confirmStoppingPayment : confirmLeaving
    if (mustAsk) void confirm().then((leaves) => leaves && endVisit())
    else endVisit()
  }
}
