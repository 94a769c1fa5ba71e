import { Button, Spinner } from '@fluentui/react-components'
import { CameraRegular, ScanTextRegular, UsbStickRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { SOURCE_NAMES, useAvailableSources, useTakesPapers, type Source } from './available-sources'
import { CameraDialog } from './CameraDialog'
import { NoPapersNotice } from './NoPapersNotice'
import { ScanDialog } from './ScanDialog'
import type { SourceProps } from './source-props'
import { UsbDialog } from './UsbDialog'

const SOURCES = {
  usb: { Icon: UsbStickRegular, Dialog: UsbDialog },
  camera: { Icon: CameraRegular, Dialog: CameraDialog },
  scanner: { Icon: ScanTextRegular, Dialog: ScanDialog },
}

export function SourceButtons({ labelId, onChoose }: { labelId: string; onChoose: (source: Source) => void }) {
  const { t } = useTranslation()
  const available = useAvailableSources()
  if (!useTakesPapers()) return <NoPapersNotice />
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
