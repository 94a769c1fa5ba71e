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
import { attachmentIds } from './attachments'
import { action, backendId, returns } from './method'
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

export const registrationMethods = {
  'registration.checkTaxId': action({
    access: 'visitor',
    citizenConfirms: 'nothing',
    input: z.object({ taxId: typed(parseCnpOrCui) }),
    output: returns<TaxIdStanding>(),
  }),
  'registration.register': action({
    access: 'visitor',
    citizenConfirms: 'openAccount',
    input: applicant.extend({
      taxId: typed(parseCnpOrCui),
      /** Several attachments are sent as one PDF. */
      idCardCopy: attachmentIds,
      /** Required of a company, and ignored for a person. */
      companyCertificate: attachmentIds,
    }),
    output: returns<NewAccount>(),
  }),

  'registration.checkPin': action({
    access: 'visitor',
    citizenConfirms: 'pin',
    input: z.object({ taxId: typed(parseSignInId), pin: typed(parsePin) }),
    output: returns<EnrolledDetails>(),
  }),
  'registration.requestPin': action({
    access: 'visitor',
    citizenConfirms: 'nothing',
    input: z.object({ taxId: typed(parseSignInId) }),
    output: returns<CodeSent>(),
  }),
  /** Opens the account of the taxpayer whose PIN was last accepted in this visit. */
  'registration.activate': action({
    access: 'visitor',
    citizenConfirms: 'openAccount',
    input: applicant.extend({ tradeRegister: typedOrBlank(parseTradeRegister) }),
    output: returns<NewAccount>(),
  }),

  'registration.resendCode': action({
    access: 'visitor',
    citizenConfirms: 'nothing',
    input: codeAddressee,
    output: returns<null>(),
  }),
  'registration.confirmCode': action({
    access: 'visitor',
    citizenConfirms: 'code',
    input: codeAddressee.extend({ code: typed(parseSmsCode) }),
    output: returns<null>(),
  }),
}
