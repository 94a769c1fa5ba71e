import type { CitizenView, FilingAddresses, Question } from '../../../shared/contract/citizen-side'
import type { Filed } from '../../../shared/contract/requests'
import { fail, mapResult, ok, type Result } from '../../../shared/result'
import { listAddresses } from '../../backend/addresses'
import { assetsOn } from '../../backend/certificate'
import { openRequest } from '../../backend/requests'
import { attachmentNamesOf } from '../../papers/attachments'
import type { Visit } from '../../visit/visit'
import { shownRollOf } from '../handlers/certificate'
import { findOpenedForm } from '../handlers/forms'
import { factsOf, type Steps } from './step'

interface Application {
  homeAddressId: string
  officeAddressId: string
  resend: boolean
}

/** What a form and a certificate's application share: who asks, and from which addresses. */
async function applicationQuestion(
  { api, session }: Visit,
  { homeAddressId, officeAddressId, resend }: Application,
  describe: (addresses: FilingAddresses) => Pick<Question, 'details' | 'consent'>,
): Promise<Result<Question>> {
  return mapResult(await listAddresses(api), (addresses) => {
    const [home, office] = [homeAddressId, officeAddressId].map((wanted) => addresses.find(({ id }) => id === wanted))
    const facts = session.citizen && factsOf(session.citizen)
    return { purpose: 'file', facts, isResend: resend, ...describe({ home, office }) }
  })
}

const showNumber = (filed: Filed): CitizenView => ({ kind: 'done', purpose: 'file', filed })

/** Everything that is filed. The citizen reads it as main is about to send it. */
export const filingSteps: Steps = {
  'forms.file': {
    question({ copyId, values, rows, incomplete, files, ...application }, visit) {
      const opened = findOpenedForm(visit, copyId)
      if (!opened) return fail('not-found')
      if (opened.filed) return ok(null)
      const { formId, form } = opened
      const fileNames = Object.fromEntries(
        form.papers.map(({ name }) => [name, attachmentNamesOf(visit, files[name] ?? [])]),
      )
      return applicationQuestion(visit, application, (addresses) => ({
        consent: 'declarations',
        details: { kind: 'form', formId, form, answers: { values, rows, incomplete }, fileNames, ...addresses },
      }))
    },
    fields: ({ declarations }) => ({ declarations }),
    outcome: showNumber,
  },

  'certificate.request': {
    question(application, visit) {
      const { roll } = shownRollOf(visit)
      if (!roll) return fail('invalid-input')
      const assets = assetsOn(roll).filter(({ number }) => application.assetNumbers.includes(number))
      return applicationQuestion(visit, application, (addresses) => ({
        details: { kind: 'certificate', application, assets, ...addresses },
      }))
    },
    outcome: showNumber,
  },

  'requests.reply': {
    question: async ({ id, text, attachmentIds, resend }, visit) =>
      mapResult(await openRequest(visit.api, id), ({ number, subject }) => ({
        purpose: 'reply',
        isResend: resend,
        facts: {
          request: `${number} ${subject}`.trim(),
          message: text,
          files: attachmentNamesOf(visit, attachmentIds).join('\n'),
        },
      })),
  },

  'help.sendRequest': {
    question: ({ remarks, attachmentIds, resend, ...person }, visit) =>
      ok({
        purpose: 'support',
        isResend: resend,
        facts: { ...factsOf(person), message: remarks, files: attachmentNamesOf(visit, attachmentIds).join('\n') },
      }),
    outcome: ({ reference }) =>
      reference === null ? undefined : { kind: 'done', purpose: 'support', filed: { number: reference } },
  },
}
