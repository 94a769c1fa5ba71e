import type { sourceMethods } from '../../../shared/contract/sources'
import { done, fail, ok } from '../../../shared/result'
import { deviceFailure, fileFailure } from '../../base/failures'
import { detectMediaType } from '../../base/media-type'
import { ForgottenStick } from '../../devices/forgotten-stick'
import { joinPages } from '../../papers/join-pages'
import type { Services } from '../services'
import { attach } from '../../visit/attachments'
import { perVisit } from '../../visit/visit'
import type { HandlersOf } from '../gate'

const scanning = perVisit((): { stopper?: AbortController } => ({}))

export function sourceHandlers({ devices: { scanner, usb } }: Services): HandlersOf<typeof sourceMethods> {
  const forgottenStick = usb && new ForgottenStick(usb)
  const watchStickAfter = perVisit((visit) => {
    visit.onEnd(() => void forgottenStick?.watch())
    return true
  })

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

    'sources.listStick': async ({ path }, visit) => {
      if (!usb) return fail('forbidden')
      if (forgottenStick?.isIn) return ok({ kind: 'left-behind' })
      watchStickAfter(visit)
      const listing = await usb.list(path, visit.signal)
      if (listing.ok) return ok({ kind: 'folder', ...listing.value })
      // Not a failure: the page keeps asking while it waits for a stick.
      return listing.failure.kind === 'device' ? ok({ kind: 'no-stick' }) : listing
    },

    'sources.attachFromStick': async ({ path }, visit) => {
      if (!usb || forgottenStick?.isIn) return fail('forbidden')
      const file = await usb.read(path, visit.signal)
      return file.ok ? attach(visit, file.value) : file
    },
  }
}
