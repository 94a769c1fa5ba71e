import { Button, Spinner } from '@fluentui/react-components'
import { SaveRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import type { HeldDocument } from '../../../shared/contract/documents'
import { usePlatform } from '../../platform/provider'
import { describeFailure } from '../../platform/failure-text'
import { toast } from '../../platform/toast-list'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import { PdfPage } from './PdfPage'
import { PrintButton } from './PrintButton'
import { Sheets } from './Sheets'
import { useOpenedDocument, type OpenedDocument } from './use-opened-document'

interface Props {
  document: HeldDocument
  onClose: () => void
}

function Content({ opened, name }: { opened: OpenedDocument; name: string }) {
  const { t } = useTranslation()
  switch (opened.kind) {
    case 'opening':
      return <Spinner size="large" label={t('common.loading')} />
    case 'pdf':
      return <Sheets pages={opened.pdf.numPages}>{(page) => <PdfPage pdf={opened.pdf} number={page} />}</Sheets>
    case 'picture':
      return <Sheets pages={1}>{() => <img src={opened.url} alt={name} draggable={false} />}</Sheets>
    case 'xfaForm':
      return <Notice>{t('sources.attached.xfaForm')}</Notice>
    case 'damaged':
    case 'protected':
      return <Notice tone="error">{t(`documents.viewer.${opened.kind}`)}</Notice>
    case 'unavailable':
      return <Notice tone="error">{describeFailure(opened.failure)}</Notice>
  }
}

function Viewer({ document, onClose }: Props) {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const opened = useOpenedDocument(document)
  const offersPrint = terminal.devices.printer && (opened.kind === 'pdf' || opened.kind === 'picture')
  const fitsMedium = terminal.printMedium === 'A4' || document.isSlip
  const isRefused = ['xfaForm', 'damaged', 'protected', 'unavailable'].includes(opened.kind)
  // What cannot be drawn here may still open in the clerk's own programs.
  const canSave = terminal.mode === 'counter' && !terminal.locked && opened.kind !== 'unavailable'

  async function save() {
    if ((await act('documents.save', { id: document.id })).ok) toast(t('documents.saved'))
  }

  const actions = (
    <>
      {canSave && (
        <Button icon={<SaveRegular />} onClick={() => void save()}>
          {t('documents.save')}
        </Button>
      )}
      {offersPrint && fitsMedium && <PrintButton document={document} primary />}
      <Button onClick={onClose}>{t('common.close')}</Button>
    </>
  )
  return (
    <Modal title={document.name} size={isRefused ? 'small' : 'large'} actions={actions} onDismiss={onClose}>
      {offersPrint && !fitsMedium && <Notice>{t('failures.device.slips-only')}</Notice>}
      {opened.kind === 'pdf' && opened.mayBeIncomplete && <Notice>{t('documents.viewer.xfaForm')}</Notice>}
      <Content opened={opened} name={document.name} />
    </Modal>
  )
}

/** A dialog that draws a held document itself. Chromium's own PDF viewer would offer a way to the disk. */
export const DocumentViewer = (props: Props) => <Viewer key={props.document.id} {...props} />
