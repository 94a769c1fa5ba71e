import { z } from 'zod'
import { cleaned } from '../values/cleaned'
import type { Parsed } from '../values'

const MAX_TYPED_LENGTH = 10_000

/** Text as the person typed it. The gate checks it with the form's own parser, and the handler gets the clean value. */
export const typed = (parse: (text: string) => Parsed) =>
  z
    .string()
    .max(MAX_TYPED_LENGTH)
    .transform((text) => cleaned(parse(text)))
    .pipe(z.string())

/** As `typed`, and blank text passes as an empty string. */
export const typedOrBlank = (parse: (text: string) => Parsed) => z.union([z.string().trim().length(0), typed(parse)])
