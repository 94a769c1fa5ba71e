import { useTranslation } from 'react-i18next'
import type { Asset } from '../../../shared/contract/certificate'
import { kindOfAsset, type AssetKind } from '../../../shared/forms/from-tax-roll'
import { useCatalogue } from '../../platform/catalogue'
import { keepDraft } from '../../platform/drafts'
import { formPath } from '../../platform/paths'
import { LinkButton } from '../../ui/LinkButton'

const PROPERTY_JOBS = { certificate: 1, change: 30, relief: 8, correct: 15 }

/** What can be done about each kind of asset, and the form that does it. */
const JOBS: Record<AssetKind, Partial<Record<(typeof JOB_NAMES)[number], number>>> = {
  vehicle: { certificate: 32, remove: 6, relief: 8 },
  moped: { certificate: 32, remove: 21 },
  boat: { certificate: 1, remove: 28 },
  building: PROPERTY_JOBS,
  land: PROPERTY_JOBS,
  other: { certificate: 1, correct: 15 },
}
const JOB_NAMES = ['certificate', 'remove', 'change', 'relief', 'correct'] as const

/** A link to each form that can be filed about an asset. A counter's home has room only for the shorter `words`. */
export function AssetJobs({ asset, words }: { asset: Asset; words: 'office.assets.jobs' | 'desk.home.jobs' }) {
  const { t } = useTranslation()
  const { offers } = useCatalogue()
  const forms = JOBS[kindOfAsset(asset)]
  return JOB_NAMES.map((job) => {
    const formId = forms[job]
    if (formId === undefined || !offers(formId)) return null
    return (
      <LinkButton key={job} to={formPath(formId)} onClick={() => keepDraft('chosenAsset', { formId, asset })}>
        {t(`${words}.${job}`)}
      </LinkButton>
    )
  })
}
