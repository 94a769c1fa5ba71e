import { z } from 'zod'
import {
  parseCnpOrCui,
  parseEmail,
  parseMobile,
  parseName,
  parsePin,
  parseSignInId,
  parseSmsCode,
  parseTradeRegister,
} from '../values'
import { parseCompanyName } from '../values/company-name'
import { attachmentId, attachmentIds } from './attachments'
import { backendId, method, returns } from './method'
import { chosenPassword } from './new-password'
import type { CodeSent } from './recovery'
import { typed, typedOrBlank } from './typed'

const applicant = z.object({
  surname: typed(parseName),
  firstName: typed(parseName),
  email: typed(parseEmail),
  phone: typed(parseMobile),
  /** Required of a company, and ignored for a person. */
  companyName: typedOrBlank(parseCompanyName),
  newPassword: chosenPassword,
  termsAccepted: z.boolean().refine((accepted) => accepted),
})
export type Applicant = z.infer<typeof applicant>

/** What the office already holds on a pre-enrolled taxpayer. What it lacks is an empty string. */
export type EnrolledDetails = Record<
  'surname' | 'firstName' | 'email' | 'phone' | 'companyName' | 'tradeRegister',
  string
>

/** `unknown` when the backend could not or would not say. */
export type TaxIdStanding = 'free' | 'registered' | 'enrolled' | 'unknown'

export interface NewAccount extends CodeSent {
  citizenId: string
  /** The backend's answer was lost and the account was found by signing in, so its code may never have been sent. */
  wasFound?: true
}

/** `channel` is given when a sign-in asked for the code, and left out right after registering. */
const codeAddressee = z.object({ citizenId: backendId, channel: z.enum(['sms', 'email']).optional() })
export type CodeAddressee = z.infer<typeof codeAddressee>

/** One attachment, or several that are sent as one PDF. */
const paper = z.union([attachmentId, attachmentIds])

const visitorAction = { access: 'visitor', action: true } as const

export const registrationMethods = {
  'registration.checkTaxId': method({
    ...visitorAction,
    input: z.object({ taxId: typed(parseCnpOrCui) }),
    output: returns<TaxIdStanding>(),
  }),
  'registration.register': method({
    ...visitorAction,
    input: applicant.extend({
      taxId: typed(parseCnpOrCui),
      idCardCopy: paper,
      /** Required of a company. */
      companyCertificate: paper.optional(),
    }),
    output: returns<NewAccount>(),
  }),

  'registration.checkPin': method({
    ...visitorAction,
    input: z.object({ taxId: typed(parseSignInId), pin: typed(parsePin) }),
    output: returns<EnrolledDetails>(),
  }),
  'registration.requestPin': method({
    ...visitorAction,
    input: z.object({ taxId: typed(parseSignInId) }),
    output: returns<CodeSent>(),
  }),
  /** Opens the account of the taxpayer whose PIN was last accepted in this visit. */
  'registration.activate': method({
    ...visitorAction,
    input: applicant.extend({ tradeRegister: typedOrBlank(parseTradeRegister) }),
    output: returns<NewAccount>(),
  }),

  'registration.resendCode': method({ ...visitorAction, input: codeAddressee, output: returns<null>() }),
  'registration.confirmCode': method({
    ...visitorAction,
    input: codeAddressee.extend({ code: typed(parseSmsCode) }),
    output: returns<null>(),
  }),
}
