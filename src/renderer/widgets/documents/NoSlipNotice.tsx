import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Notice } from '../../ui/Notice'

/** Why this terminal's printer would give no slip now, if it would not. */
function usePrinterTrouble() {
  const { terminal } = usePlatform()
  const state = useRead('documents.printerState', {}, { enabled: terminal.devices.printer }).data
  return state === 'ready' || state === 'none' ? undefined : state
}

/** Says before a payment or a filing that the printer will not give a slip for it. It stops nobody from going on. */
export function NoSlipNotice({ before }: { before: 'payment' | 'filing' }) {
  const { t } = useTranslation()
  const state = usePrinterTrouble()
  if (!state) return null
  return (
    <Notice tone="warning" title={t(`documents.noSlip.${state}`)}>
      {t(`documents.noSlip.${before}`)}
    </Notice>
  )
}
