import { t } from 'i18next'
import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { Failure } from '../../../shared/result'
import { paths } from '../../app/paths'
import { alertFailure } from '../feedback/act'
import { showAlert } from '../feedback/alert-queue'
import { LinkButton } from '../LinkButton'
import { Notice } from '../Notice'

/** For `act`, on a screen that answers a lost answer with a `LostAnswerNotice`. */
export function alertUnlessLost(failure: Failure) {
  if (failure.kind !== 'unconfirmed') alertFailure(failure)
}

export const confirmResend = () =>
  showAlert({
    message: t('requests.lost.resendQuestion'),
    confirmLabel: t('requests.lost.resend'),
    dismissLabel: t('common.cancel'),
  })

/** What was sent may or may not have arrived. */
export function LostAnswerNotice({ advice }: { advice: string }) {
  const { t } = useTranslation()
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'center' }), [])
  const toList = <LinkButton to={paths.requests}>{t('requests.lost.checkList')}</LinkButton>
  return (
    <div ref={frame} role="alert">
      <Notice tone="warning" title={t('requests.lost.title')} action={toList}>
        {advice}
      </Notice>
    </div>
  )
}
