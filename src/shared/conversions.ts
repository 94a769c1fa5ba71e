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
  /** Loads the decoders that most files need, while the person is still choosing one. */
  warmUp: null
  /**
   * Checks that a file opens. It becomes a JPEG, or a PDF if it is one or has several pages, unless the backend would
   * take it as it is (`mayStay`).
   */
  accept: { paper: Paper; mayStay: boolean }
  turn: { paper: Paper; quarterTurns: QuarterTurns }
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

const converted = z.object({ type: z.enum(['application/pdf', 'image/jpeg']), bytes })

const pdfFacts = z.object({
  pages: z.int().positive(),
  /** How many bytes come before a signature, if there is one. Changing a single byte voids it. */
  signatureAt: z.number().optional(),
  /** A dynamic form, such as the tax agency's. Only Adobe's programs draw it, and its pages hold only a notice. */
  isXfaForm: z.boolean(),
  holdsFiles: z.boolean(),
})
export type PdfFacts = z.infer<typeof pdfFacts>

/** The converter opens strangers' files, so main checks what it answers. */
export const conversionOutputs = {
  warmUp: z.null(),
  accept: z.object({ converted: converted.optional(), standIn: bytes.optional(), facts: pdfFacts.optional() }),
  turn: converted,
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

const problem = z.enum([
  'unreadable',
  'cut-off',
  'protected',
  'signed',
  'too-large',
  'too-many-pages',
  'too-many-pixels',
  'tiff-compression',
  'not-joinable',
])
export type ConversionProblem = z.infer<typeof problem>

/** Each conversion is answered by any number of `progress` messages, and then by one of the others. */
export const converterMessage = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('progress'), pages: pagesDone }),
  z.object({ kind: z.literal('done'), output: z.unknown() }),
  z.object({ kind: z.literal('refused'), problem }),
])
export type ConverterMessage = z.infer<typeof converterMessage>
