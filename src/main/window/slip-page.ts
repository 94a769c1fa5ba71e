// Chromium lays a slip out in a hidden page, and prints it to a PDF. Each slip has a process of its own, which ends with it.
import { PDFDocument } from '@cantoo/pdf-lib'
import { session, WebContentsView, type WebContents } from 'electron'
import type { PrintMedium } from '../../shared/print-media'
import { fail, ok } from '../../shared/result'
import { html, styleSheet } from '../base/markup'
import { oneAtATime, withDeadline } from '../base/waiting'
import type { PrintJob } from '../devices/printer'
import { slipMarkup, type RenderSlip, type Slip } from '../papers/slip'
import style from '../papers/slip.css?inline'
import { cutOffNetwork, denyNavigation, restrictSession } from './containment'
import { killProcessOf } from './kill-process'

/** The side margins of a roll are what thermal printers cannot reach: they print 72 of 80 mm, and 48 of 58. */
const FORMATS = {
  A4: { widthMm: 210, sideMm: 20, endsMm: 20, textPt: 12 },
  'roll-80': { widthMm: 80, sideMm: 4.5, endsMm: 8, textPt: 10.5 },
  'roll-58': { widthMm: 58, sideMm: 5.5, endsMm: 8, textPt: 9 },
} satisfies Record<PrintMedium, unknown>

/** Also the longest page that every roll printer's driver takes. */
const A4_HEIGHT_MM = 297
/** A driver turns a page that is wider than it is long on its side. */
const MIN_ROLL_HEIGHT_MM = 90
const MM_PER_INCH = 25.4
const PX_PER_INCH = 96
const DEADLINE_MS = 30_000

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': `default-src 'none'; style-src 'unsafe-inline'; font-src data:`,
}

/** Without "persist:" it lives in memory. */
const slipSession = session.fromPartition('slips', { cache: false })
restrictSession(slipSession)
cutOffNetwork(slipSession)
const inTurn = oneAtATime()

function pageOf(slip: Slip, medium: PrintMedium) {
  const { widthMm, sideMm, endsMm, textPt } = FORMATS[medium]
  const format = `@page { margin: ${endsMm}mm ${sideMm}mm } body { width: ${widthMm - 2 * sideMm}mm; font-size: ${textPt}pt }`
  const { text } = html`<!doctype html><title>dgitl-kiosk</title>${styleSheet(style + format)}
    <body class="${medium}">
      ${slipMarkup(slip)}
    </body>`
  // Chromium draws control characters as boxes.
  return text.replace(/[^\P{Cc}\n]/gu, ' ')
}

async function printToPdf(contents: WebContents, medium: PrintMedium): Promise<PrintJob> {
  const { widthMm: width, endsMm } = FORMATS[medium]
  await contents.loadURL('app://slip/')
  const textPx: unknown = await contents.executeJavaScript(
    'document.fonts.ready.then(() => document.body.offsetHeight)',
  )
  // On a roll, a slip is only as long as its text, with a millimetre to spare for rounding.
  const neededMm = Math.ceil((Number(textPx) / PX_PER_INCH) * MM_PER_INCH) + 2 * endsMm + 1
  const height = medium === 'A4' ? A4_HEIGHT_MM : Math.min(Math.max(neededMm, MIN_ROLL_HEIGHT_MM), A4_HEIGHT_MM)
  const bytes = await contents.printToPDF({ pageSize: { width: width / MM_PER_INCH, height: height / MM_PER_INCH } })
  const pages = (await PDFDocument.load(bytes)).getPageCount()
  return { bytes, pages, ...(medium !== 'A4' && { rollSizeMm: { width, height } }) }
}

export const renderSlip: RenderSlip = (slip, medium, signal) =>
  inTurn(async () => {
    const failed = fail('unexpected')
    slipSession.protocol.handle('app', () => new Response(pageOf(slip, medium), { headers: HEADERS }))
    const view = new WebContentsView({ webPreferences: { session: slipSession, sandbox: true, devTools: false } })
    const contents = view.webContents
    denyNavigation(contents)
    try {
      return await withDeadline({ deadlineMs: DEADLINE_MS, signal, late: failed }, () =>
        printToPdf(contents, medium).then(ok, () => failed),
      )
    } finally {
      slipSession.protocol.unhandle('app')
      killProcessOf(view.webContents)
      contents.close()
    }
  })
