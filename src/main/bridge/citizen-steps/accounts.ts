import { changesContact } from '../../../shared/contact-change'
import type { CitizenAnswer, CitizenView } from '../../../shared/contract/citizen-side'
import type { Purpose } from '../../../shared/contract/method'
import type { RecoveryOutcome } from '../../../shared/contract/recovery'
import type { Applicant } from '../../../shared/contract/registration'
import { ok } from '../../../shared/result'
import { factsOf, type Asked, type Steps } from './step'

const thePassword = ({ currentPassword }: CitizenAnswer) => ({ password: currentPassword })
const theCode = ({ code }: CitizenAnswer) => ({ code })

const failedWithoutToken = (outcome: RecoveryOutcome, purpose: Purpose): CitizenView | undefined =>
  outcome === 'no-token' ? { kind: 'failed', purpose } : undefined

const openAccount = {
  question: (applicant: Applicant) =>
    ok<Asked>({ secrets: ['newPassword'], consent: 'terms', facts: factsOf(applicant) }),
  fields: ({ password, confirmation, termsAccepted }: CitizenAnswer) => ({
    newPassword: { password, confirmation },
    termsAccepted,
  }),
}

/** Every password, code and PIN, except the saved card's password, which is asked with its payment. */
export const accountSteps = {
  'session.signIn': {
    question: ({ by, identifier }) => ok({ secrets: ['currentPassword'], facts: { [by]: identifier } }),
    fields: thePassword,
    // The account is not open yet: a code comes next.
    outcome: ({ kind }) => (kind === 'signed-in' ? undefined : { kind: 'welcome' }),
  },

  'recovery.verifyCode': {
    question: () => ok({ secrets: ['smsCode'] }),
    fields: theCode,
    outcome: failedWithoutToken,
  },
  'recovery.setPassword': {
    question: () => ok({ secrets: ['newPassword'] }),
    fields: ({ password, confirmation }) => ({ password, confirmation }),
    outcome: failedWithoutToken,
  },

  'registration.register': openAccount,
  'registration.activate': openAccount,
  'registration.checkPin': {
    question: ({ taxId }) => ok({ secrets: ['pin'], facts: { taxId } }),
    fields: ({ pin }) => ({ pin }),
  },
  'registration.confirmCode': {
    question: ({ channel }) => ok({ secrets: [channel === 'email' ? 'emailCode' : 'smsCode'] }),
    fields: theCode,
  },

  'account.updateProfile': {
    question(profile, { session: { citizen } }) {
      if (!citizen || !changesContact(citizen, profile)) return ok(null)
      const idCard = `${profile.idCardSeries} ${profile.idCardNumber}`.trim()
      const facts = { ...factsOf(profile), idCard, tradeRegister: profile.tradeRegister }
      return ok({ secrets: ['currentPassword'], facts })
    },
    fields: ({ currentPassword }) => ({ currentPassword }),
  },
  'account.changePassword': {
    question: () => ok({ secrets: ['currentPassword', 'newPassword'] }),
    fields: ({ currentPassword, password }) => ({ currentPassword, newPassword: password }),
  },

  'payments.unlock': {
    question: () => ok({ secrets: ['currentPassword'] }),
    fields: thePassword,
  },
} satisfies Partial<Steps>
