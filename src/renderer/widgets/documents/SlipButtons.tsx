import { Button } from '@fluentui/react-components'
import { DocumentRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { HeldDocument } from '../../../shared/contract/documents'
import type { Result } from '../../../shared/result'
import { useIsGuided } from '../../kiosk/guidance/switch'
import { usePlatform } from '../../platform/provider'
import { DocumentViewer } from './DocumentViewer'
import { PrintButton } from './PrintButton'

interface Props {
  /** Makes the slip, and tells the person if it cannot, as `act` does. */
  make: () => Promise<Result<HeldDocument>>
  printLabel: string
  /** Without it, the slip can only be printed, or heard with voice guidance. */
  showLabel?: string
  primary?: boolean
}

/** One tap prints a slip, where there is a printer. Another button shows it, to be read, photographed or saved. */
export function SlipButtons({ make, printLabel, showLabel, primary }: Props) {
  const { t } = useTranslation()
  const isGuided = useIsGuided()
  const hasPrinter = usePlatform().terminal.devices.printer
  const [shown, setShown] = useState<HeldDocument>()
  const slip = () => make().then((made) => (made.ok ? made.value : undefined))
  return (
    <>
      {hasPrinter && <PrintButton document={slip} label={printLabel} primary={primary} />}
      {(showLabel ?? isGuided) && (
        <Button
          appearance={primary && !hasPrinter ? 'primary' : 'secondary'}
          icon={<DocumentRegular />}
          onClick={() => void slip().then(setShown)}
        >
          {showLabel ?? t('access.guidance.readSlip')}
        </Button>
      )}
      {shown && <DocumentViewer document={shown} onClose={() => setShown(undefined)} />}
    </>
  )
}
