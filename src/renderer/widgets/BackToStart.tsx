import { HomeRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { dropDraft } from '../platform/drafts'
import { paths } from '../platform/paths'
import { useSession } from '../platform/session'
import { LinkButton } from '../ui/LinkButton'

function forgetChoices() {
  dropDraft('destination')
  dropDraft('holdsCode')
}

/** To the start page with nothing chosen, or to a citizen's home page. */
export function BackToStart() {
  const { t } = useTranslation()
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  return (
    <LinkButton to={isSignedIn ? paths.home : paths.signIn} icon={<HomeRegular />} onClick={forgetChoices}>
      {t('guide.toStart')}
    </LinkButton>
  )
}
