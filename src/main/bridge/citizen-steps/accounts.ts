import { changesContact } from '../../../shared/contact-change'
import type { CitizenAnswer, CitizenView, Purpose, Question } from '../../../shared/contract/citizen-side'
import type { RecoveryOutcome } from '../../../shared/contract/recovery'
import type { Applicant } from '../../../shared/contract/registration'
import { ok } from '../../../shared/result'
import { factsOf, type Steps } from './step'

const thePassword = ({ currentPassword }: CitizenAnswer) => ({ password: currentPassword })
const theCode = ({ code }: CitizenAnswer) => ({ code })

const failedWithoutToken =
  (purpose: Purpose) =>
  (outcome: RecoveryOutcome): CitizenView | undefined =>
    outcome === 'no-token' ? { kind: 'failed', purpose } : undefined

const openAccount = {
  question: (applicant: Applicant) =>
    ok<Question>({ purpose: 'openAccount', secrets: ['newPassword'], consent: 'terms', facts: factsOf(applicant) }),
  fields: ({ password, confirmation, termsAccepted }: CitizenAnswer) => ({
    newPassword: { password, confirmation },
    termsAccepted,
  }),
}

/** Every password, code and PIN, except the saved card's password, which is asked with its payment. */
export const accountSteps: Steps = {
  'session.signIn': {
    question: ({ by, identifier }) =>
      ok({ purpose: 'signIn', secrets: ['currentPassword'], facts: { [by]: identifier } }),
    fields: thePassword,
    // The account is not open yet: a code comes next.
    outcome: ({ kind }) => (kind === 'signed-in' ? undefined : { kind: 'welcome' }),
  },

  'recovery.verifyCode': {
    question: () => ok({ purpose: 'code', secrets: ['smsCode'] }),
    fields: theCode,
    outcome: failedWithoutToken('code'),
  },
  'recovery.setPassword': {
    question: () => ok({ purpose: 'newPassword', secrets: ['newPassword'] }),
    fields: ({ password, confirmation }) => ({ password, confirmation }),
    outcome: failedWithoutToken('newPassword'),
  },

  'registration.register': openAccount,
  'registration.activate': openAccount,
  'registration.checkPin': {
    question: ({ taxId }) => ok({ purpose: 'pin', secrets: ['pin'], facts: { taxId } }),
    fields: ({ pin }) => ({ pin }),
  },
  'registration.confirmCode': {
    question: ({ channel }) => ok({ purpose: 'code', secrets: [channel === 'email' ? 'emailCode' : 'smsCode'] }),
    fields: theCode,
  },

  'account.updateProfile': {
    question(profile, { session: { citizen } }) {
      if (!citizen || !changesContact(citizen, profile)) return ok(null)
      const idCard = `${profile.idCardSeries} ${profile.idCardNumber}`.trim()
      const facts = { ...factsOf(profile), idCard, tradeRegister: profile.tradeRegister }
      return ok({ purpose: 'changeProfile', secrets: ['currentPassword'], facts })
    },
    fields: ({ currentPassword }) => ({ currentPassword }),
  },
  'account.changePassword': {
    question: () => ok({ purpose: 'changePassword', secrets: ['currentPassword', 'newPassword'] }),
    fields: ({ currentPassword, password }) => ({ currentPassword, newPassword: password }),
  },

  'payments.unlock': {
    question: () => ok({ purpose: 'unlock', secrets: ['currentPassword'] }),
    fields: thePassword,
  },
}
