import { useTranslation } from 'react-i18next'
import { useOfficeName } from '../../platform/office'
import { usePlatform } from '../../platform/provider'
import { SlipButtons } from '../../widgets/documents/SlipButtons'
import type { SheetContent } from './sheets'

/** Prints a page of the guide. With no printer it shows the sheet instead, to be photographed or saved. */
export function SheetButton({ of: page, sheet }: { of: 'errand' | 'office'; sheet: SheetContent }) {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const office = useOfficeName()
  return (
    <SlipButtons
      make={() => act('guide.sheet', { ...sheet, office })}
      printLabel={t(`guide.${page}.print`)}
      showLabel={terminal.devices.printer ? undefined : t(`guide.${page}.show`)}
    />
  )
}
