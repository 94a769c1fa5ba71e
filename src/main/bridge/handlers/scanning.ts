import type { ScannedPaper, scanningMethods } from '../../../shared/contract/scanning'
import { done, fail, mapResult, ok, type Result } from '../../../shared/result'
import { deviceFailure, fileFailure } from '../../base/failures'
import type { Scanned } from '../../devices/scanner'
import { drawPages, isBlankPage, isWholePaper } from '../../papers/prepare'
import { scanSignal, stopScan } from '../../papers/scan-signal'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

/** Enough for a clerk to read whose paper it is. */
const PREVIEW_DPI = 100

export function scanningHandlers(
  { devices: { scanner }, converter }: Pick<Services, 'devices' | 'converter'>,
  announce: (paper: ScannedPaper) => void,
): HandlersOf<typeof scanningMethods> {
  const missing = deviceFailure('scanner-missing')

  async function describeFile(bytes: Scanned['bytes'], signal: AbortSignal): Promise<Result<ScannedPaper>> {
    const drawn = await drawPages(converter, bytes, PREVIEW_DPI, { signal })
    if (!drawn.ok) return drawn
    const [preview] = drawn.value
    return preview ? ok({ bytes, preview, pages: drawn.value.length }) : fileFailure('unreadable')
  }

  /** A blank front stays: the person put it there, or put the stack in upside down and has to see that. */
  async function isBlankBack({ bytes, isBack }: Scanned, signal: AbortSignal) {
    const isBlank = isBack ? await isBlankPage(converter, bytes, { signal }) : undefined
    return isBlank?.ok === true && isBlank.value
  }

  return {
    'sources.scannerReady': async (_input, { signal }) => ok((await scanner?.available(signal)) ?? false),
    'sources.scannerFeeds': (_input, { signal }) => scanner?.feeds(signal) ?? missing,

    'sources.scan': async ({ feed, most }, visit) => {
      if (!scanner) return missing
      const signal = scanSignal(visit)
      let blankBacksDropped = 0

      async function take(scanned: Scanned) {
        const { bytes } = scanned
        // A long stack takes minutes, in which nobody touches the screen.
        if (feed === 'feeder' && !signal.aborted) visit.touch()
        if (await isBlankBack(scanned, signal)) {
          blankBacksDropped++
          return done
        }
        const paper = feed === 'folder' ? await describeFile(bytes, signal) : ok({ bytes, preview: bytes, pages: 1 })
        // By now the page may be the next person's.
        if (signal.aborted) return fail('cancelled')
        if (paper.ok) announce(paper.value)
        return mapResult(paper, () => null)
      }

      const isWhole = (bytes: Uint8Array) => isWholePaper(converter, bytes, { signal })
      const end = await scanner.scan({ feed, most, isWhole, take }, signal)
      return mapResult(end, (reason) => ({ blankBacksDropped, reachedLimit: reason === 'limit' }))
    },

    'sources.stopScan': (_input, visit) => {
      stopScan(visit)
      return done
    },
  }
}
