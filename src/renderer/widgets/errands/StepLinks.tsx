import { useTranslation } from 'react-i18next'
import type { ErrandStep } from '../../../shared/guide'
import { useCatalogue } from '../../platform/catalogue'
import { useLinkThroughSignIn } from '../../platform/destination'
import { keepDraft } from '../../platform/drafts'
import { formPath, paths } from '../../platform/paths'
import { useIsOutage } from '../../platform/service-state'
import { useSession } from '../../platform/session'
import { Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { isBehindThem, type Standing } from './standing'
import { useSay } from './use-guide'

interface Props {
  errandId: string
  step: ErrandStep
  /** The step to take now has the one prominent button. */
  isCurrent: boolean
  standing: Standing | undefined
}

/** A step's buttons: the forms that this taxpayer may file, or the place to go to. */
export function StepLinks({ errandId, step, isCurrent, standing }: Props) {
  const { t } = useTranslation()
  const say = useSay()
  const citizen = useSession((session) => session.citizen)
  const throughSignIn = useLinkThroughSignIn()
  const { offers, titleOf } = useCatalogue()
  const isOutage = useIsOutage()
  if (standing?.kind === 'awaitsBooking') return null
  // Every other button needs an account.
  if (isOutage && !citizen && step.goTo !== 'counter') return null

  /** An errand is being followed once one of its jobs is begun. Reading its page is not enough. */
  function toJob(path: string) {
    const { to, onClick } = throughSignIn(path)
    function follow() {
      keepDraft('errandId', errandId)
      onClick?.()
    }
    return { to, onClick: follow }
  }

  const counter = { label: t('guide.errand.goTo.counter'), to: paths.office }
  const places = {
    counter,
    requests: { label: t('guide.errand.goTo.requests'), ...throughSignIn(paths.requests) },
    // A visitor comes back to the errand, which can then say whether there is anything to pay.
    payments: citizen
      ? {
          label: t(isBehindThem(standing) ? 'guide.errand.seePayments' : 'guide.errand.goTo.payments'),
          ...toJob(paths.payments),
        }
      : { label: t('guide.errand.checkDebts'), ...throughSignIn(paths.errand(errandId)) },
  }
  const forms = step.forms
    .filter(({ id }) => offers(id))
    .map(({ id, label, purpose }) => ({
      label: label ? say(label) : titleOf(id),
      ...toJob(formPath(id, purpose)),
    }))
  const noneOffered = step.forms.length > 0 && forms.length === 0
  const links = step.goTo ? [places[step.goTo]] : noneOffered ? [counter] : forms

  return (
    <>
      {noneOffered && <p>{t('guide.errand.atCounter')}</p>}
      <Row>
        {links.map(({ label, ...link }, index) => (
          <LinkButton key={index} {...link} appearance={isCurrent && index === 0 ? 'primary' : 'secondary'}>
            {label}
          </LinkButton>
        ))}
      </Row>
    </>
  )
}
