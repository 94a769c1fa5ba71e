import type { ConversionProblem } from '../../shared/conversions'
import { MAX_PICTURE_PIXELS } from '../../shared/limits'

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
