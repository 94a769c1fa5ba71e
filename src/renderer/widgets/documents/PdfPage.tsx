import { Spinner } from '@fluentui/react-components'
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist'
import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Notice } from '../../ui/Notice'

/** Bounds the memory that one page can take, however large or oddly shaped it is. */
const MAX_CANVAS_PIXELS = 16_000_000
const MAX_CANVAS_SIDE_PX = 16_000

type Drawing = { kind: 'under-way' } | { kind: 'drawn'; text: string } | { kind: 'failed' }

async function draw(page: PDFPageProxy, widthPx: number, stopped: AbortSignal) {
  const { width, height } = page.getViewport({ scale: 1 })
  const scale = Math.min(
    (widthPx * devicePixelRatio) / width,
    Math.sqrt(MAX_CANVAS_PIXELS / (width * height)),
    MAX_CANVAS_SIDE_PX / Math.max(width, height),
  )
  const viewport = page.getViewport({ scale })
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(viewport.width)
  canvas.height = Math.ceil(viewport.height)
  stopped.throwIfAborted()
  const task = page.render({ canvas, viewport })
  stopped.addEventListener('abort', () => task.cancel())
  await task.promise
  return canvas
}

async function textOf(page: PDFPageProxy) {
  const { items } = await page.getTextContent()
  return items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('')
}

/** One page, as wide as its parent. The old drawing stays, stretched, until the one for a new width is ready. */
export function PdfPage({ pdf, number }: { pdf: PDFDocumentProxy; number: number }) {
  const { t } = useTranslation()
  const holder = useRef<HTMLDivElement>(null)
  const [widthPx, setWidthPx] = useState(0)
  const [drawing, setDrawing] = useState<Drawing>({ kind: 'under-way' })

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidthPx(Math.round(entry?.contentRect.width ?? 0)))
    if (holder.current) observer.observe(holder.current)
    return () => observer.disconnect()
  }, [])

  useEffect(() => {
    if (widthPx === 0) return
    const stopping = new AbortController()
    async function show() {
      const page = await pdf.getPage(number)
      const [canvas, text] = await Promise.all([draw(page, widthPx, stopping.signal), textOf(page)])
      // A scanned page holds tens of megabytes of decoded picture.
      page.cleanup()
      stopping.signal.throwIfAborted()
      holder.current?.replaceChildren(canvas)
      setDrawing({ kind: 'drawn', text: text.trim() })
    }
    show().catch(() => stopping.signal.aborted || setDrawing({ kind: 'failed' }))
    return () => stopping.abort()
  }, [pdf, number, widthPx])

  return (
    <>
      <div ref={holder} aria-hidden />
      {drawing.kind === 'under-way' && <Spinner size="large" label={t('common.loading')} />}
      {drawing.kind === 'failed' && <Notice tone="error">{t('documents.viewer.pageDamaged')}</Notice>}
      {drawing.kind === 'drawn' && <p className="visually-hidden">{drawing.text || t('documents.viewer.noText')}</p>}
    </>
  )
}
