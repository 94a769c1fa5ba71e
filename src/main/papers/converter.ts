import type { z } from 'zod'
import {
  conversionOutputs,
  type Conversion,
  type ConversionInput,
  type ConversionName,
  type ConversionOutput,
  type PagesDone,
} from '../../shared/conversions'
import { ok, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'

export interface Watching {
  /** Stops the work at once. */
  signal: AbortSignal
  onProgress?: (pages: PagesDone) => void
}

/** Decodes pictures and PDFs away from main, one conversion at a time. Call it through `convert`. */
export interface Converter {
  run(conversion: Conversion, watching: Watching): Promise<Result<unknown>>
}

const outputs: { [Name in ConversionName]: z.ZodType<ConversionOutput<Name>> } = conversionOutputs

export async function convert<Name extends ConversionName>(
  converter: Converter,
  name: Name,
  input: ConversionInput<Name>,
  watching: Watching,
): Promise<Result<ConversionOutput<Name>>> {
  const answer = await converter.run({ name, input }, watching)
  if (!answer.ok) return answer
  const output = outputs[name].safeParse(answer.value)
  return output.success ? ok(output.data) : fileFailure('unreadable')
}
