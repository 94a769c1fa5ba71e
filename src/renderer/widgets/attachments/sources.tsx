import { Button, Spinner } from '@fluentui/react-components'
import { CameraRegular, ScanTextRegular, UsbStickRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { useRead } from '../../platform/reads'
import { usePlatform } from '../../platform/provider'
import { Notice } from '../../ui/Notice'
import { useCameraPresent } from './camera'
import { CameraDialog } from './CameraDialog'
import { ScanDialog } from './ScanDialog'
import type { SourceProps } from './source-props'
import { UsbDialog } from './UsbDialog'

/** In the order in which they are found, so that a button which appears late moves no other. */
const SOURCE_NAMES = ['usb', 'camera', 'scanner'] as const
export type Source = (typeof SOURCE_NAMES)[number]

const SOURCES = {
  usb: { Icon: UsbStickRegular, Dialog: UsbDialog },
  camera: { Icon: CameraRegular, Dialog: CameraDialog },
  scanner: { Icon: ScanTextRegular, Dialog: ScanDialog },
}

/** Waking a scanner takes seconds, so the fields of a form share one answer. */
const SCANNER_ANSWER_KEPT_MS = 30_000

/** Undefined while it is not yet known. A USB port counts even when empty: its dialog asks for the stick. */
function useAvailable(): Record<Source, boolean | undefined> {
  const { terminal } = usePlatform()
  const { usb, scanner } = terminal.devices
  const ready = useRead('sources.scannerReady', {}, { enabled: scanner, staleTime: SCANNER_ANSWER_KEPT_MS })
  return { usb, camera: useCameraPresent(), scanner: scanner && !ready.isError && ready.data }
}

export function SourceButtons({ labelId, onChoose }: { labelId: string; onChoose: (source: Source) => void }) {
  const { t } = useTranslation()
  const { terminal } = usePlatform()
  const available = useAvailable()
  if (terminal.locked && SOURCE_NAMES.every((source) => available[source] === false)) {
    return <Notice tone="warning">{t('sources.none')}</Notice>
  }
  return (
    <>
      {SOURCE_NAMES.filter((source) => available[source]).map((source) => {
        const { Icon } = SOURCES[source]
        return (
          <Button key={source} icon={<Icon />} aria-describedby={labelId} onClick={() => onChoose(source)}>
            {t(`sources.${source}.open`)}
          </Button>
        )
      })}
      {available.scanner === undefined && <Spinner size="small" label={t('sources.looking')} />}
    </>
  )
}

export function SourceDialog({ source, ...props }: SourceProps & { source: Source }) {
  const { Dialog } = SOURCES[source]
  return <Dialog {...props} />
}
