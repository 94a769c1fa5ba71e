import { z } from 'zod'

/** Who may call a method: `anyone`, a signed-out `visitor`, a signed-in `citizen`, or `staff` who gave the PIN. */
export type Access = 'anyone' | 'visitor' | 'citizen' | 'staff'

/** Carries a type and nothing else: answers are built by our own typed code and need no second check. */
export interface Returns<Output> {
  readonly type?: Output
}

export interface Method<Input, Output> {
  access: Access
  input: z.ZodType<Input>
  output: Returns<Output>
  /** An action changes something: the gate runs one at a time, so a double tap acts once, and audits it. */
  action?: true
}

export const method = <Input, Output>(declaration: Method<Input, Output>) => declaration

export const returns = <Output>(): Returns<Output> => ({})

export const noInput = z.object({})

/** A backend's id. It ends up in a URL path, where dots and slashes would change the meaning. */
export const backendId = z.string().regex(/^[\w-]{1,64}$/)

/** The person knows that an earlier attempt may have been filed, and wants this one sent all the same. */
export const resend = z.boolean().default(false)

export const shortText = z.string().max(200)
export const longText = z.string().max(10_000)
export const password = z.string().min(1).max(200)
