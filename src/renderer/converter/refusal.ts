import type { ConversionProblem } from '../../shared/conversions'
import { MAX_PAGES_PER_ATTACHMENT, MAX_PICTURE_PIXELS } from '../../shared/limits'

/** Ends a conversion with a reason for the citizen. Whatever else a decoder throws means that the file is unreadable. */
export class Refusal extends Error {
  constructor(readonly problem: ConversionProblem) {
    super(problem)
  }
}

/** Called with the size that a file's header declares, before any pixel is decoded. */
export function refuseIfHuge({ width, height }: { width: number; height: number }) {
  if (width * height > MAX_PICTURE_PIXELS) throw new Refusal('too-many-pixels')
}

/** Called with the pages that would have to be converted, before the first is. */
export function refuseIfTooMany(pages: unknown[]) {
  if (pages.length > MAX_PAGES_PER_ATTACHMENT) throw new Refusal('too-many-pages')
}
