import type { PDFDocumentProxy } from 'pdfjs-dist'
import { useEffect, useState } from 'react'
import type { HeldDocument } from '../../../shared/contract/documents'
import type { Failure } from '../../../shared/result'
import type { Call } from '../../platform/bridge'
import { usePlatform } from '../../platform/provider'

export type OpenedDocument =
  | { kind: 'opening' }
  | { kind: 'pdf'; pdf: PDFDocumentProxy; mayBeIncomplete: boolean }
  | { kind: 'xfaForm' }
  | { kind: 'picture'; url: string }
  | { kind: 'damaged' }
  | { kind: 'protected' }
  | { kind: 'unavailable'; failure: Failure }

async function asPdf(bytes: Uint8Array, closed: AbortSignal): Promise<OpenedDocument> {
  const { openPdf, isXfaForm, needsPassword } = await import('./pdf-engine')
  closed.throwIfAborted()
  const task = openPdf(bytes)
  closed.addEventListener('abort', () => void task.destroy())
  try {
    const pdf = await task.promise
    return pdf.numPages > 0 ? { kind: 'pdf', pdf, mayBeIncomplete: await isXfaForm(pdf) } : { kind: 'damaged' }
  } catch (error) {
    return { kind: needsPassword(error) ? 'protected' : 'damaged' }
  }
}

async function asPicture(picture: Blob, closed: AbortSignal): Promise<OpenedDocument> {
  // An <img> would show a cut-off picture as blank; this rejects.
  const decoded = await createImageBitmap(picture)
  decoded.close()
  closed.throwIfAborted()
  const url = URL.createObjectURL(picture)
  closed.addEventListener('abort', () => URL.revokeObjectURL(url))
  return { kind: 'picture', url }
}

async function open(
  call: Call,
  id: string,
  type: HeldDocument['mediaType'],
  closed: AbortSignal,
): Promise<OpenedDocument> {
  const bytes = await call('documents.read', { id })
  if (!bytes.ok) return { kind: 'unavailable', failure: bytes.failure }
  closed.throwIfAborted()
  return type === 'application/pdf' ? asPdf(bytes.value, closed) : asPicture(new Blob([bytes.value], { type }), closed)
}

/** The page's copy of a document, and pdf.js's worker, last only while the component does. */
export function useOpenedDocument({ id, mediaType, isXfaForm }: HeldDocument): OpenedDocument {
  const { call } = usePlatform()
  const [opened, setOpened] = useState<OpenedDocument>({ kind: 'opening' })
  useEffect(() => {
    if (isXfaForm) return
    const closing = new AbortController()
    const show = (outcome: OpenedDocument) => closing.signal.aborted || setOpened(outcome)
    open(call, id, mediaType, closing.signal).then(show, () => show({ kind: 'damaged' }))
    return () => closing.abort()
  }, [call, id, mediaType, isXfaForm])
  return isXfaForm ? { kind: 'xfaForm' } : opened
}
