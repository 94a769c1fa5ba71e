// Prints through Chromium and the system's own driver, so it needs no other program. Chromium cannot be told to print a
// PDF and say when it is ready, so the pages come as pictures, which a hidden window prints.
import { app, BrowserWindow, session, webContents, type WebContentsPrintOptions } from 'electron'
import { z } from 'zod'
import { done, fail, type Result } from '../../shared/result'
import { deviceFailure } from '../base/failures'
import { oneAtATime, withDeadline } from '../base/waiting'
import { untilPrinted, untilQueued, withdrawAll, type PrintQueue } from './print-queue'
import { printDeadlineMs, type Printer, type PrinterOptions, type PrintJob } from './printer'
import { PrinterFaults } from './printer-faults'

/** Draws each page of a PDF or a picture as a JPEG. */
type DrawPages = (bytes: Uint8Array, dpi: number, signal: AbortSignal) => Promise<Result<Uint8Array[]>>

/** Without `persist:` the session lives in memory. */
const PARTITION = 'printing'
const SCHEME = 'print'
const PRINT_DPI = 300
const CHECK_DEADLINE_MS = 10_000
/** How long a job may take to show in the system's queue, once Chromium has been asked to print it or has said that it did. */
const HAND_OVER_MS = 5_000
const IPP_STOPPED = '5'

/** Only CUPS reports these. */
const queueState = z.looseObject({
  'printer-state': z.string().optional(),
  'printer-state-reasons': z.string().default(''),
  'printer-is-accepting-jobs': z.string().optional(),
})

function pagesAsHtml(title: string, pageCount: number) {
  const pictures = Array.from({ length: pageCount }, (_, index) => `<img src="${SCHEME}://job/${index}">`)
  // A picture exactly as tall as its page may spill on to a blank one.
  return `<!doctype html><title>${title}</title><style>
    body { margin: 0 }
    img { display: block; width: 100%; height: 99.5vh; object-fit: contain; object-position: top; break-inside: avoid }
  </style>${pictures.join('')}`
}

/** Some versions of Electron ignore a custom page size and use A4, so a roll goes by the printer's own default size. */
const mediumOptions = ({ rollSizeMm }: PrintJob): WebContentsPrintOptions =>
  rollSizeMm
    ? { usePrinterDefaultPageSize: true, margins: { marginType: 'none' } }
    : { pageSize: 'A4', margins: { marginType: 'printableArea' } }

export function createElectronPrinter(
  { name, deadlineMs = printDeadlineMs }: PrinterOptions,
  queue: PrintQueue,
  drawPages: DrawPages,
): Printer {
  const inTurn = oneAtATime()
  const late = deviceFailure('printer-failed')
  const faults = new PrinterFaults()
  let hasReachedQueue = false

  const canWithdraw = async (signal?: AbortSignal) => (hasReachedQueue ||= (await queue.ownJobs(signal)) !== undefined)
  const purge = () => withdrawAll(() => queue.ownJobs())

  const check = (signal?: AbortSignal, despiteFaults = false) =>
    withDeadline({ deadlineMs: CHECK_DEADLINE_MS, signal, late }, async () => {
      await app.whenReady()
      // Any page can ask: the list is the system's.
      const printers = await webContents.getAllWebContents().at(-1)?.getPrintersAsync()
      // Given a name that it does not know, Chromium may open its dialog or use another printer.
      const printer = printers?.find((found) => found.name === name)
      if (!printer) return deviceFailure('printer-missing')

      const state = queueState.safeParse(printer.options).data
      const fault = despiteFaults ? done : faults.among(state?.['printer-state-reasons'] ?? '')
      const isStopped = state?.['printer-state'] === IPP_STOPPED || state?.['printer-is-accepting-jobs'] === 'false'
      return fault.ok && isStopped ? late : fault
    })

  async function printPictures(pictures: Uint8Array[], job: PrintJob, givenUp: AbortSignal): Promise<Result<null>> {
    const memory = session.fromPartition(PARTITION, { cache: false })
    const html = pagesAsHtml(queue.jobTitle, pictures.length)
    memory.protocol.handle(SCHEME, ({ url }) => {
      const picture = pictures[Number(url.slice(url.lastIndexOf('/') + 1))]
      return picture
        ? new Response(new Uint8Array(picture))
        : new Response(html, { headers: { 'content-type': 'text/html' } })
    })
    const window = new BrowserWindow({
      show: false,
      skipTaskbar: true,
      webPreferences: { session: memory, sandbox: true, javascript: false, spellcheck: false },
    })
    // Chromium sometimes never calls back. It is not cut off at once, or its job could arrive after the purge.
    const stopped = new Promise<false>((resolve) =>
      givenUp.addEventListener('abort', () => setTimeout(resolve, HAND_OVER_MS, false)),
    )
    const options = { silent: true, deviceName: name, copies: 1, ...mediumOptions(job) }
    const print = () => new Promise<boolean>((resolve) => window.webContents.print(options, resolve))
    try {
      const printed = window
        .loadURL(`${SCHEME}://job/pages`)
        .then(() => !givenUp.aborted && print())
        .catch(() => false)
      if (!(await Promise.race([printed, stopped]))) return late
      // On Linux, Chromium calls back before CUPS has the job.
      await untilQueued(queue, AbortSignal.timeout(HAND_OVER_MS))
      return done
    } finally {
      window.destroy()
      memory.protocol.unhandle(SCHEME)
    }
  }

  async function print(job: PrintJob, signal?: AbortSignal): Promise<Result<null>> {
    const ready = await check(signal, job.despiteFaults)
    if (!ready.ok) return ready
    const isFollowed = await canWithdraw(signal)
    // An earlier job would be taken for this one.
    if (isFollowed) await purge()

    let handingOver: Promise<Result<null>> | undefined
    const limits = { deadlineMs: deadlineMs(job.pages), signal, late: fail('timeout') }
    const result = await withDeadline(limits, async (givenUp) => {
      const pictures = await drawPages(job.bytes, PRINT_DPI, givenUp)
      if (givenUp.aborted) return late
      if (!pictures.ok) return pictures
      handingOver = printPictures(pictures.value, job, givenUp)
      const sent = await handingOver
      return sent.ok && isFollowed ? untilPrinted(queue, () => check(givenUp, job.despiteFaults), givenUp) : sent
    })
    await handingOver
    if (isFollowed) await purge()
    return faults.afterJob(result)
  }

  return {
    check: async (signal) => faults.state(await check(signal)),
    print: (job, signal) => inTurn(() => print(job, signal)),
    purge: () => inTurn(purge),
    mayKeepJobs: async (signal) => !(await canWithdraw(signal)),
  }
}
