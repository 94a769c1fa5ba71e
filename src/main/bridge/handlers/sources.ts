import type { sourceMethods } from '../../../shared/contract/sources'
import { MAX_ATTACHMENT_BYTES } from '../../../shared/limits'
import { done, fail, ok } from '../../../shared/result'
import { deviceFailure, fileFailure } from '../../base/failures'
import { detectMediaType } from '../../base/media-type'
import { ForgottenSticks } from '../../devices/forgotten-sticks'
import { joinPages } from '../../papers/join-pages'
import type { Services } from '../services'
import { attach } from '../../visit/attachments'
import { StickBrowser } from '../../visit/stick-browser'
import { perVisit } from '../../visit/visit'
import type { HandlersOf } from '../gate'

const scanning = perVisit((): { stopper?: AbortController } => ({}))

export function sourceHandlers({
  devices: { scanner, usb },
  visits,
  file,
}: Services): HandlersOf<typeof sourceMethods> {
  const forgotten = usb && new ForgottenSticks(usb, file('sticks'))
  const sticks = usb && forgotten && new StickBrowser(usb, forgotten)
  visits.on('ended', () => forgotten?.visitEnded())

  return {
    'sources.scannerReady': async (_input, { signal }) => ok((await scanner?.available(signal)) ?? false),

    'sources.scanPage': (_input, visit) => {
      if (!scanner) return deviceFailure('scanner-missing')
      const stopper = new AbortController()
      scanning(visit).stopper = stopper
      return scanner.scanPage(AbortSignal.any([visit.signal, stopper.signal]))
    },

    'sources.stopScan': (_input, visit) => {
      scanning(visit).stopper?.abort()
      return done
    },

    'sources.attachPages': async ({ name, pages }, visit) => {
      const types = await Promise.all(pages.map(detectMediaType))
      if (types.some((type) => type !== 'image/jpeg')) return fileFailure('wrong-type')
      const pdf = await joinPages(pages, visit.signal)
      return pdf.ok ? attach(visit, { name, bytes: pdf.value }) : pdf
    },

    'sources.listStick': (query, visit) => sticks?.list(visit, query) ?? fail('forbidden'),

    'sources.attachFromStick': async ({ path }, visit) => {
      if (!sticks) return fail('forbidden')
      const read = await sticks.read(path, MAX_ATTACHMENT_BYTES, visit.signal)
      return read.ok ? attach(visit, read.value) : read
    },
  }
}
