import type { CitizenView, FilingAddresses } from '../../../shared/contract/citizen-side'
import type { Purpose } from '../../../shared/contract/method'
import type { Filed } from '../../../shared/contract/requests'
import { fail, mapResult, ok, type Result } from '../../../shared/result'
import { listAddresses } from '../../backend/addresses'
import { assetsOn } from '../../backend/certificate'
import { openRequest } from '../../backend/requests'
import { shownTaxRoll } from '../../filings/certificate'
import { findOpenedForm } from '../../filings/opened-forms'
import { attachmentNamesOf } from '../../papers/attachments'
import type { Visit } from '../../visit/visit'
import { factsOf, type Asked, type Steps } from './step'

interface Application {
  homeAddressId: string
  officeAddressId: string
}

/** What a form and a certificate's application share: who asks, and from which addresses. */
async function applicationQuestion(
  { api, session }: Visit,
  { homeAddressId, officeAddressId }: Application,
  describe: (addresses: FilingAddresses) => Pick<Asked, 'details' | 'consent'>,
): Promise<Result<Asked>> {
  return mapResult(await listAddresses(api), (addresses) => {
    const [home, office] = [homeAddressId, officeAddressId].map((wanted) => addresses.find(({ id }) => id === wanted))
    const facts = session.citizen && factsOf(session.citizen)
    return { facts, ...describe({ home, office }) }
  })
}

const showNumber = (filed: Filed, purpose: Purpose): CitizenView => ({ kind: 'done', purpose, filed })

/** Everything that is filed. The citizen reads it as main is about to send it. */
export const filingSteps = {
  'forms.file': {
    question({ openingId, values, rows, incomplete, files, ...application }, visit) {
      const opened = findOpenedForm(visit, openingId)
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
      const taxRoll = shownTaxRoll(visit)
      if (!taxRoll) return fail('invalid-input')
      const assets = assetsOn(taxRoll).filter(({ number }) => application.assetNumbers.includes(number))
      return applicationQuestion(visit, application, (addresses) => ({
        details: { kind: 'certificate', application, assets, ...addresses },
      }))
    },
    outcome: showNumber,
  },

  'requests.reply': {
    question: async ({ id, text, attachmentIds }, visit) =>
      mapResult(await openRequest(visit.api, id), ({ number, subject }) => ({
        facts: {
          request: `${number} ${subject}`.trim(),
          message: text,
          files: attachmentNamesOf(visit, attachmentIds).join('\n'),
        },
      })),
  },

  'help.sendRequest': {
    question: ({ remarks, attachmentIds, ...person }, visit) =>
      ok({
        facts: { ...factsOf(person), message: remarks, files: attachmentNamesOf(visit, attachmentIds).join('\n') },
      }),
    outcome: ({ reference }, purpose) =>
      reference === null ? undefined : { kind: 'done', purpose, filed: { number: reference } },
  },
} satisfies Partial<Steps>
