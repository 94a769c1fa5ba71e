import { z } from 'zod'
import { action, noInput, password, read, returns, shortText } from './method'

/** The signed-in taxpayer. What the backend left out is an empty string. */
export const citizen = z.object({
  kind: z.enum(['person', 'company']),
  /** On a company's account, the representative's. */
  surname: z.string(),
  firstName: z.string(),
  email: z.string(),
  /** The CNP of a person or the CUI of a company. */
  taxId: z.string(),
  phone: z.string(),
  idCardSeries: z.string(),
  idCardNumber: z.string(),
  companyName: z.string(),
  tradeRegister: z.string(),
})
export type Citizen = z.infer<typeof citizen>

export const signInBy = z.enum(['taxId', 'email'])
export type SignInBy = z.infer<typeof signInBy>

export interface ConfirmationNeeded {
  kind: 'confirmation-needed'
  channel: 'sms' | 'email'
  citizenId: string
  /** Where the code goes, as the backend shows it; may be empty. */
  phone: string
}

export type SignInOutcome = { kind: 'signed-in'; citizen: Citizen } | ConfirmationNeeded

export const sessionMethods = {
  'session.signIn': action({
    access: 'visitor',
    citizenConfirms: 'signIn',
    input: z.object({ by: signInBy, identifier: shortText.min(1), password, remember: z.boolean() }),
    output: returns<SignInOutcome>(),
  }),
  /** Who is signed in, after checking the token and renewing it if it has expired. The route guards ask this. */
  'session.current': read({ access: 'anyone', input: noInput, output: returns<Citizen | null>() }),
}
