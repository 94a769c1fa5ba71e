import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import type { Asset } from '../../../shared/contract/certificate'
import type { OpenedForm } from '../../../shared/contract/forms'
import { fieldsOf } from '../../../shared/forms/asked'
import { answersFrom } from '../../../shared/forms/from-tax-roll'
import { useChosenAsset } from '../../platform/chosen-asset'
import { dropDraft, getDraft, keepDraft } from '../../platform/drafts'
import { confirmDiscard } from '../../platform/unsent-work'
import { blankDraft, isBegun } from './draft'

/** Answers that were begun for something else must not stay beside this asset's, nor be lost without a question. */
async function prefill({ openingId, form }: OpenedForm, asset: Asset, question: string) {
  const values = answersFrom(asset, form.topics.flatMap(fieldsOf))
  const kept = getDraft(`form ${openingId}`) ?? blankDraft()
  if (Object.entries(values).every(([name, value]) => kept.values[name] === value)) return
  if (isBegun(kept) && !(await confirmDiscard(question))) return
  keepDraft(`form ${openingId}`, { ...blankDraft(), values })
  keepDraft(`step of form ${openingId}`, { isResumed: false })
}

/** Fills a form in from the asset that it was opened for. It gives true once the form may be shown. */
export function usePrefill(formId: number, opened: OpenedForm | undefined) {
  const question = useTranslation().t('office.assets.replace')
  const asset = useChosenAsset(formId)
  useEffect(() => {
    if (asset && opened) void prefill(opened, asset, question).then(() => dropDraft('chosenAsset'))
  }, [asset, opened, question])
  // A form that is left before it has loaded must not be filled in when it is next opened from somewhere else.
  useEffect(() => () => dropDraft('chosenAsset'), [])
  return !asset
}
