import type { legalMethods } from '../../../shared/contract/legal'
import { ok } from '../../../shared/result'
import type { Services } from '../services'
import type { HandlersOf } from '../gate'

export const legalHandlers = ({ loaded }: Services): HandlersOf<typeof legalMethods> => ({
  'legal.text': ({ kind }) => ok(loaded.files[kind] ?? null),
})
