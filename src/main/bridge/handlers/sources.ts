import type { sourceMethods } from '../../../shared/contract/sources'
import { MAX_PAPER_BYTES } from '../../../shared/limits'
import { fail, mapResult } from '../../../shared/result'
import { joinPapers, thumbnailOf } from '../../papers/prepare'
import type { Services } from '../services'
import { attach } from '../../papers/attachments'
import type { HandlersOf } from '../gate'

/** A larger file would keep the person's own choice waiting behind its thumbnail. */
const MAX_THUMBNAILED_BYTES = 40 * 1024 * 1024

export const sourceHandlers = ({ converter, sticks }: Services): HandlersOf<typeof sourceMethods> => ({
  'sources.attachPages': ({ name, pages }, visit) =>
    attach(converter, visit, async (work) => {
      work.report({ stage: 'converting' })
      return mapResult(await joinPapers(converter, pages, work), (bytes) => ({ name, bytes }))
    }),

  'sources.listStick': (query, visit) => sticks?.list(visit, query) ?? fail('forbidden'),

  'sources.stickThumbnail': async ({ path }, { signal }) => {
    const read = (await sticks?.read(path, MAX_THUMBNAILED_BYTES, signal)) ?? fail('forbidden')
    return read.ok ? thumbnailOf(converter, read.value.bytes, { signal }) : read
  },

  'sources.attachFromStick': ({ path }, visit) =>
    attach(converter, visit, ({ signal }) => sticks?.read(path, MAX_PAPER_BYTES, signal) ?? fail('forbidden')),
})
