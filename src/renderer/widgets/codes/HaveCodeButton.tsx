import { ChatRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { keepDraft } from '../../platform/drafts'
import { LinkButton } from '../../ui/LinkButton'

declare module '../../platform/drafts' {
  interface Drafts {
    /** The person has the code that confirms their account. Each press makes a new object, so screens see it. */
    holdsCode: object
  }
}

/** Only a sign-in says which account a code is for, so this leads to the sign-in at `to`, which then sends no code. */
export function HaveCodeButton({ to }: { to: string }) {
  const { t } = useTranslation()
  return (
    <LinkButton to={to} icon={<ChatRegular />} onClick={() => keepDraft('holdsCode', {})}>
      {t('codes.haveOne')}
    </LinkButton>
  )
}
