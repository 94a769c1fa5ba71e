import { z } from 'zod'

/** Who may call a method: `anyone`, a signed-out `visitor`, a signed-in `citizen`, or `staff` who gave the PIN. */
export type Access = 'anyone' | 'visitor' | 'citizen' | 'staff'

/** Which window a page is in. Every terminal has the portal; at a counter, that is the clerk's. */
export type Side = 'portal' | 'citizen'

/** What a citizen can be asked to confirm on a counter's second display. */
export type Purpose =
  | 'signIn'
  | 'code'
  | 'newPassword'
  | 'pin'
  | 'openAccount'
  | 'changeProfile'
  | 'changePassword'
  | 'unlock'
  | 'file'
  | 'reply'
  | 'support'
  | 'pay'

/** Carries a type and nothing else: answers are built by our own typed code and need no second check. */
export interface Returns<Output> {
  readonly type?: Output
}

interface Declaration<Input, Output> {
  access: Access
  /** The windows that may call it: the portal alone by default. The citizen's must read nothing of the account. */
  sides?: readonly Side[]
  /** It stays open while a payment has locked the account, so it must show and change nothing of it. */
  whileLocked?: true
  input: z.ZodType<Input>
  output: Returns<Output>
}

export type Stale<ReadName> = readonly ReadName[] | 'everything'

export interface Invalidation<ReadName> {
  /** The reads that the page repeats afterwards. A failure counts too: it may be only the answer that was lost. */
  invalidates?: Stale<ReadName>
  /** The same, for work that goes on after the action has answered, and whose end comes as an event. */
  invalidatesAtEnd?: Stale<ReadName>
}

interface ActionRules<Confirms, ReadName> extends Invalidation<ReadName> {
  /** Where the citizen has a display, the action waits for them there. Main's `citizen-steps/` must have its step. */
  citizenConfirms: Confirms
}

export type Method<Input, Output, ReadName> = Declaration<Input, Output> &
  ({ kind: 'read' | 'control' } | ({ kind: 'action' } & ActionRules<Purpose | 'nothing', ReadName>))

/** Changes nothing, so it may be repeated at any time. */
export const read = <Input, Output>(declaration: Declaration<Input, Output>) => ({
  ...declaration,
  kind: 'read' as const,
})

/** Steers the terminal itself, as a touch or a "stop" does. It sends nothing new to the backend. */
export const control = <Input, Output>(declaration: Declaration<Input, Output>) => ({
  ...declaration,
  kind: 'control' as const,
})

/** Changes something. The gate runs one at a time, so that a double tap acts once, and audits it. */
export const action = <Input, Output, Confirms extends Purpose | 'nothing', ReadName extends string = never>(
  declaration: Declaration<Input, Output> & ActionRules<Confirms, ReadName>,
) => ({ ...declaration, kind: 'action' as const })

export const returns = <Output>(): Returns<Output> => ({})

export const noInput = z.object({})

/** A backend's id. It ends up in a URL path, where dots and slashes would change the meaning. */
export const backendId = z.string().regex(/^[\w-]{1,64}$/)

export const shortText = z.string().max(200)
export const longText = z.string().max(10_000)
export const password = z.string().min(1).max(200)
