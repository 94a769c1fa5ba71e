import { Button } from '@fluentui/react-components'
import { PrintRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import type { HeldDocument } from '../../../shared/contract/documents'
import { CLERK_KEYS } from '../../../shared/shortcuts'
import { usePlatform } from '../../platform/provider'
import { alertFailure } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'
import { isSilent } from '../../platform/failure-text'
import { toast } from '../../platform/toast-list'
import { isJobFinished } from '../Finished'

interface Props {
  /** The document, or a function that makes it. If that fails, it tells the person why and gives undefined. */
  document: HeldDocument | (() => Promise<HeldDocument | undefined>)
  label?: string
  primary?: boolean
}

/** Shared by every print button: a print goes on after the screen that asked for it has closed. */
const usePrinting = create(() => false)

/** Draw it only when `terminal.devices.printer`. It puts up no overlay, so one can sign out while it prints. */
export function PrintButton({ document, label, primary }: Props) {
  const { t } = useTranslation()
  const { call, terminal } = usePlatform()
  const printing = usePrinting()
  const isCounter = terminal.mode === 'counter'

  async function print() {
    const held = typeof document === 'function' ? await document() : document
    if (!held) return
    const result = await call('documents.print', { id: held.id })
    if (!result.ok) {
      if (!isSilent(result.failure)) alertFailure(result.failure)
    } else if (isCounter) {
      toast(t('documents.handPrintoutOver'))
    } else {
      void showAlert({
        title: t('documents.takePrintoutTitle'),
        message: t('documents.takePrintout'),
        endsJob: isJobFinished(),
      })
    }
  }

  function start() {
    usePrinting.setState(true)
    void print().finally(() => usePrinting.setState(false))
  }

  return (
    <Button
      appearance={primary ? 'primary' : 'secondary'}
      icon={<PrintRegular />}
      aria-keyshortcuts={isCounter ? CLERK_KEYS.print : undefined}
      disabledFocusable={printing}
      onClick={start}
    >
      {printing ? t('documents.printing') : (label ?? t('documents.print'))}
    </Button>
  )
}
