import { Button } from '@fluentui/react-components'
import { PersonSupportRegular, QuestionCircleRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { openHelp } from '../platform/help-dialog'

export function SupportButton() {
  const { t } = useTranslation()
  return (
    <Button icon={<PersonSupportRegular />} onClick={() => openHelp('support')}>
      {t('help.support.title')}
    </Button>
  )
}

export function HelpButtons() {
  const { t } = useTranslation()
  return (
    <>
      <Button icon={<QuestionCircleRegular />} onClick={() => openHelp('faq')}>
        {t('help.faq.title')}
      </Button>
      <SupportButton />
    </>
  )
}
