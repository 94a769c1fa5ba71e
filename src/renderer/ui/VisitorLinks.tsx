import { ArrowLeftRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { paths } from '../app/paths'
import { HelpButtons } from './HelpButtons'
import { Row } from './layout'
import { LinkButton } from './LinkButton'

/** The foot of a public page: the way back to signing in, and help. */
export function VisitorLinks({ signInLabel }: { signInLabel?: string }) {
  const { t } = useTranslation()
  return (
    <Row>
      <LinkButton to={paths.signIn} icon={<ArrowLeftRegular />}>
        {signInLabel ?? t('signIn.link')}
      </LinkButton>
      <HelpButtons />
    </Row>
  )
}
