import { payerName } from '../../../shared/account-name'
import type { PaymentDetails } from '../../../shared/contract/citizen-side'
import type { Way } from '../../../shared/contract/payments'
import { fail, mapResult, ok, type Result } from '../../../shared/result'
import { fetchCards } from '../../backend/charges'
import { offerOf } from '../../payments/checkout'
import type { Visit } from '../../visit/visit'
import { fieldsOf, type Steps } from './step'

async function describeWay({ api }: Visit, way: Way): Promise<Result<PaymentDetails['way']>> {
  if (way.kind !== 'savedCard') return ok(way)
  const cards = await fetchCards(api)
  if (!cards.ok) return cards
  const card = cards.value.find(({ id }) => id === way.cardId)
  return card ? ok({ kind: 'savedCard', card }) : fail('not-found')
}

export const paymentSteps = {
  'payments.pay': {
    async question({ reviewId, way }, visit) {
      const review = offerOf(visit).reviewed?.review
      const { citizen } = visit.session
      if (review?.id !== reviewId) return fail('not-found')
      return mapResult(await describeWay(visit, way), (described) => ({
        secrets: way.kind === 'savedCard' ? ['currentPassword'] : [],
        consent: review.asksFirst,
        facts: { name: citizen && payerName(citizen) },
        details: { kind: 'payment', review, way: described },
      }))
    },
    fields: ({ currentPassword, acceptRepeat }, { way }) => ({
      way: { ...fieldsOf(way), password: currentPassword },
      acceptRepeat,
    }),
    // A payment that has started is on the display already.
    outcome: (_answer, purpose) => ({ kind: 'failed', purpose }),
  },
} satisfies Partial<Steps>
