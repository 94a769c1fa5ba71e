// The guide's pages as they are printed.
import type { TFunction } from 'i18next'
import type { OfficeHelp, Sheet } from '../../../shared/contract/guide'
import type { Errand } from '../../../shared/guide'
import type { Say } from '../../widgets/errands/use-guide'
import { payingParts, visitingParts, type OfficePart } from '../../widgets/office/office-parts'

export type SheetContent = Omit<Sheet, 'office'>

const listOf = ({ title, facts, note }: OfficePart) => ({
  title,
  items: [...facts.map(({ label, value }) => `${label}: ${value}`), ...(note ? [note] : [])],
})

const sampleNotes = (office: OfficeHelp | undefined, t: TFunction) =>
  office?.isSample ? [t('guide.office.sample')] : []

/** With the hours and the counters, since whoever takes the sheet home will be coming back. */
export function errandSheet(errand: Errand, office: OfficeHelp | undefined, t: TFunction, say: Say): SheetContent {
  const steps = errand.steps.map(({ title, text, deadline, papers }, at) => ({
    title: `${t('guide.errand.step', { number: at + 1 })}: ${say(title)}`,
    items: [
      ...(text ? [say(text)] : []),
      ...(deadline ? [`${t('guide.errand.deadline')}: ${say(deadline)}`] : []),
      ...papers.map((paper) => t('guide.errand.bring', { paper: say(paper) })),
    ],
  }))
  return {
    title: say(errand.title),
    lists: [...steps, ...(office ? visitingParts(office, t, say).map(listOf) : [])],
    notes: [t('guide.errand.note'), ...sampleNotes(office, t)],
  }
}

export function officeSheet(office: OfficeHelp, t: TFunction, say: Say): SheetContent {
  const site = office.paymentSite ? [{ title: t('guide.office.site'), items: [office.paymentSite] }] : []
  return {
    title: t('guide.office.title'),
    lists: [...[...visitingParts(office, t, say), ...payingParts(office, t, say)].map(listOf), ...site],
    notes: sampleNotes(office, t),
  }
}
