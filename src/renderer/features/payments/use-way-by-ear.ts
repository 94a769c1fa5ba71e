import { useEffect, useEffectEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { useIsGuided } from '../../kiosk/guidance/switch'
import { showAlert } from '../../platform/alert-queue'

/**
 * Leads someone who uses voice guidance away from the bank's page, which cannot be read to them. `better` is the way to
 * start on, once that is known.
 */
export function useWayByEar(better: string | undefined, leadTo: (way: string) => void) {
  const { t } = useTranslation()
  const isGuided = useIsGuided()
  const lead = useEffectEvent(leadTo)
  useEffect(() => {
    if (isGuided && better) lead(better)
  }, [isGuided, better])

  const message = t('access.guidance.bank.before')
  return {
    hint: isGuided ? message : undefined,
    /** Asks first, if the person would not see it. */
    mayOpenBank: async () =>
      !isGuided ||
      showAlert({
        message,
        confirmLabel: t('access.guidance.bank.withHelp'),
        dismissLabel: t('access.guidance.bank.otherWay'),
      }),
  }
}
