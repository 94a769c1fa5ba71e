import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ScannedPaper } from '../../../shared/contract/scanning'
import { MAX_PAGES_PER_ATTACHMENT } from '../../../shared/limits'
import type { Failure } from '../../../shared/result'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { withProgress } from './SlowWork'
import type { SourceProps } from './source-props'
import { reportUploadFailure } from './upload'

export interface Page {
  bytes: ScannedPaper['bytes']
  previewUrl: string
  /** More than one for a file from a network scanner. */
  pages: number
}

export const countOf = (list: Page[]) => list.reduce((sum, { pages }) => sum + pages, 0)

/** The pages gathered in a dialog. They exist only here, and stay when attaching them fails. */
export function usePages({ fileName: name, onAttached, onFailed, onClose }: SourceProps) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [list, setList] = useState<Page[]>([])
  const previewUrls = useRef<string[]>([])

  useEffect(() => {
    const urls = previewUrls.current
    return () => urls.forEach((url) => URL.revokeObjectURL(url))
  }, [])

  function addPaper({ bytes, preview, pages }: ScannedPaper) {
    const previewUrl = URL.createObjectURL(new Blob([new Uint8Array(preview)], { type: 'image/jpeg' }))
    previewUrls.current.push(previewUrl)
    setList((others) => [...others, { bytes, previewUrl, pages }])
  }

  function remove(page: Page) {
    URL.revokeObjectURL(page.previewUrl)
    setList((pages) => pages.filter((other) => other !== page))
  }

  function report(failure: Failure) {
    const tooLarge = failure.kind === 'file' && failure.problem === 'too-large'
    if (tooLarge) void showAlert({ message: t('sources.pages.tooLarge') })
    else reportUploadFailure(failure)
  }

  async function attach() {
    const pages = list.map(({ bytes }) => bytes)
    const attached = await withProgress(() => act('sources.attachPages', { name, pages }, report))
    if (!attached.ok) return onFailed(name, attached.failure)
    onAttached(attached.value)
  }

  async function leave() {
    const question = {
      message: t('sources.pages.discardQuestion'),
      confirmLabel: t('sources.pages.discard'),
      dismissLabel: t('sources.pages.keep'),
    }
    if (list.length === 0 || (await showAlert(question))) onClose()
  }

  const count = countOf(list)
  return {
    list,
    count,
    room: MAX_PAGES_PER_ATTACHMENT - count,
    isFull: count >= MAX_PAGES_PER_ATTACHMENT,
    add: (jpeg: Page['bytes']) => addPaper({ bytes: jpeg, preview: jpeg, pages: 1 }),
    addPaper,
    remove,
    attach: () => void attach(),
    leave: () => void leave(),
  }
}

export type Pages = ReturnType<typeof usePages>
