import { z } from 'zod'
import { parseNewPassword } from '../values'
import { typed } from './typed'

/** A password being chosen, typed twice. */
export const chosenPassword = z
  .object({ password: typed(parseNewPassword), confirmation: z.string().max(200) })
  .refine(({ password, confirmation }) => password === confirmation)
export type ChosenPassword = z.infer<typeof chosenPassword>
