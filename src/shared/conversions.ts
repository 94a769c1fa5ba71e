// What main asks of the converter: a hidden page in a process of its own, where pictures and PDFs are decoded.
import { z } from 'zod'
import type { MediaType } from './contract/documents'

/** The kinds that the backend takes, and those that can be converted into one of them. */
export type PaperType = MediaType | 'image/heic' | 'image/avif' | 'image/webp' | 'image/bmp' | 'image/tiff'

export interface Paper {
  type: PaperType
  bytes: Uint8Array
}

/** Clockwise. */
export type QuarterTurns = number

interface ConversionInputs {
  /** Into a JPEG, or a PDF if it is one or has several pages, that the backend will take. */
  rewrite: { paper: Paper; quarterTurns: QuarterTurns }
  /** Into one PDF that the backend will take. */
  join: Paper[]
  countPages: Paper
  /** A small JPEG of the first page. */
  thumbnail: Paper
  isBlank: Paper
  /** A JPEG of each page, for a printer that takes only pictures. */
  drawPages: { paper: Paper; maxPixels: number }
}

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)

/** The converter opens strangers' files, so main checks what it answers. */
export const conversionOutputs = {
  rewrite: z.object({ type: z.enum(['application/pdf', 'image/jpeg']), bytes }),
  join: bytes,
  countPages: z.int().positive(),
  thumbnail: bytes,
  isBlank: z.boolean(),
  drawPages: z.array(bytes),
} satisfies Record<keyof ConversionInputs, z.ZodType>

export type ConversionName = keyof ConversionInputs
export type ConversionInput<Name extends ConversionName> = ConversionInputs[Name]
export type ConversionOutput<Name extends ConversionName> = z.infer<(typeof conversionOutputs)[Name]>

export interface Conversion<Name extends ConversionName = ConversionName> {
  name: Name
  input: ConversionInput<Name>
}

const pagesDone = z.object({ done: z.int(), total: z.int() })
export type PagesDone = z.infer<typeof pagesDone>

const problem = z.enum(['unreadable', 'protected', 'too-large', 'too-many-pixels', 'not-joinable'])
export type ConversionProblem = z.infer<typeof problem>

/** Each conversion is answered by any number of `progress` messages, and then by one of the others. */
export const converterMessage = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('progress'), pages: pagesDone }),
  z.object({ kind: z.literal('done'), output: z.unknown() }),
  z.object({ kind: z.literal('refused'), problem }),
])
export type ConverterMessage = z.infer<typeof converterMessage>
