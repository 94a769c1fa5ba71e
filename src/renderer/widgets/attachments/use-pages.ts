import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_PAGES_PER_ATTACHMENT } from '../../../shared/limits'
import type { Failure } from '../../../shared/result'
import { usePlatform } from '../../platform/provider'
import { getDraft, keepDraft } from '../../platform/drafts'
import { showAlert } from '../../platform/alert-queue'
import { withProgress } from './SlowWork'
import type { SourceProps } from './source-props'
import { reportUploadFailure } from './upload'

export interface Page {
  jpeg: Uint8Array<ArrayBuffer>
  previewUrl: string
}

declare module '../../platform/drafts' {
  interface Drafts {
    /** Numbers the files of this visit, so that a clerk can tell them apart. */
    [source: `filesFrom ${string}`]: number
  }
}

/** The pages gathered in a dialog. They exist only here, and stay when attaching them fails. */
export function usePages(source: 'scanner' | 'camera', { onAttached, onFailed, onClose }: SourceProps) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [list, setList] = useState<Page[]>([])
  const previewUrls = useRef<string[]>([])

  useEffect(() => {
    const urls = previewUrls.current
    return () => urls.forEach((url) => URL.revokeObjectURL(url))
  }, [])

  function add(jpeg: Page['jpeg']) {
    const previewUrl = URL.createObjectURL(new Blob([jpeg], { type: 'image/jpeg' }))
    previewUrls.current.push(previewUrl)
    setList((pages) => [...pages, { jpeg, previewUrl }])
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
    const number = (getDraft(`filesFrom ${source}`) ?? 0) + 1
    const name = t(`sources.${source}.fileName`, { number })
    const pages = list.map(({ jpeg }) => jpeg)
    const attached = await withProgress(() => act('sources.attachPages', { name, pages }, report))
    if (!attached.ok) return onFailed(name, attached.failure)
    keepDraft(`filesFrom ${source}`, number)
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

  return {
    list,
    isFull: list.length >= MAX_PAGES_PER_ATTACHMENT,
    add,
    remove,
    attach: () => void attach(),
    leave: () => void leave(),
  }
}

export type Pages = ReturnType<typeof usePages>
