import { useForm } from 'react-hook-form'
import type { Attachment } from '../../../shared/contract/attachments'
import type { Applicant, EnrolledDetails } from '../../../shared/contract/registration'
import { carriedOver, useCarryOver } from '../../platform/carried-over'

export interface PaperAnswers {
  idCardCopy: Attachment[]
  companyCertificate: Attachment[]
}

export interface PasswordAnswers {
  password: string
  confirmation: string
  termsAccepted: boolean
}

export const NO_PASSWORD: PasswordAnswers = { password: '', confirmation: '', termsAccepted: false }

/** What the short sign-up page hands to the registration that it leads into. */
export interface SignUpAnswers extends PasswordAnswers {
  surname: string
}

declare module '../../platform/drafts' {
  interface Drafts {
    /** It holds a password, so the registration that starts from it drops it at once. */
    signUp: SignUpAnswers
  }
}

/** The forms that registration and activation share. They belong to the screen, so going back loses nothing. */
export function useApplicantForms(signUp?: SignUpAnswers) {
  const { surname, ...password } = signUp ?? { surname: '', ...NO_PASSWORD }
  const details = useForm<EnrolledDetails>({
    defaultValues: {
      surname,
      firstName: '',
      email: carriedOver().email,
      phone: '',
      companyName: '',
      tradeRegister: '',
    },
    mode: 'onTouched',
  })
  const passwords = useForm<PasswordAnswers>({ defaultValues: password, mode: 'onTouched' })
  useCarryOver(details)

  /** A company's details may be left over from before the CNP or CUI was corrected. */
  function applicant(isCompany: boolean): Applicant & EnrolledDetails {
    const { termsAccepted, ...newPassword } = passwords.getValues()
    const noCompany = isCompany ? {} : { companyName: '', tradeRegister: '' }
    return { ...details.getValues(), ...noCompany, newPassword, termsAccepted }
  }
  return { details, passwords, applicant }
}
