import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { HeldDocument } from '../../../shared/contract/documents'
import type { Result } from '../../../shared/result'
import { DocumentViewer } from '../../widgets/documents/DocumentViewer'
import { usePlatform } from '../../platform/provider'
import { useOfficeName } from '../../platform/office'

/** Opens a payment's papers. Draw `viewer` anywhere on the screen. */
export function useDocuments() {
  const { t } = useTranslation()
  const { act, call } = usePlatform()
  const [document, setDocument] = useState<HeldDocument>()
  const wording = { ...t('payments.proof', { returnObjects: true }), office: useOfficeName() }
  const show = (held: Result<HeldDocument>) => held.ok && setDocument(held.value)

  return {
    viewer: document && <DocumentViewer document={document} onClose={() => setDocument(undefined)} />,
    makeProof: () => act('payments.proof', { wording }),
    makeProofQuietly: () => call('payments.proof', { wording }),
    openPastProof: (key: string) => void act('payments.pastProof', { key, wording }).then(show),
    openExport: (key: string) => void act('payments.export', { key, name: t('payments.history.export') }).then(show),
  }
}
