import { isAnswered } from '../../../shared/forms/answer'
import { askedTopics } from '../../../shared/forms/asked'
import type { FormModel, Text } from '../../../shared/forms/model'
import type { Draft } from './draft'

type OwnStep = 'applicant' | 'papers' | 'review'

export type Step = { name: string; isDone: boolean } & ({ kind: OwnStep } | { kind: 'topic'; title: Text })

const ownStep = (kind: OwnStep, isDone: boolean): Step => ({ kind, name: kind, isDone })

export const REVIEW = ownStep('review', false)

export function stepsOf(form: FormModel, draft: Draft): Step[] {
  const topics = askedTopics(form, draft).map((topic): Step => ({
    kind: 'topic',
    name: topic.name,
    title: topic.title,
    isDone: isAnswered(topic, draft.values),
  }))
  const papers = form.papers.length > 0 ? [ownStep('papers', true)] : []
  return [ownStep('applicant', draft.homeAddressId !== ''), ...topics, ...papers, REVIEW]
}

/** The review, unless something is still missing before it. */
export const firstUndone = (steps: Step[]) => steps.find(({ isDone }) => !isDone) ?? REVIEW
