import { ArrowLeftRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { paths } from '../platform/paths'
import { HelpButtons } from './HelpButtons'
import { Row } from '../ui/layout'
import { LinkButton } from '../ui/LinkButton'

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
