import { useTranslation } from 'react-i18next'
import { useCitizen } from '../../app/session'
import { Page } from '../../ui/Page'

export default function HomeScreen() {
  const { t } = useTranslation()
  return <Page title={t('home.greeting', { name: useCitizen().firstName })} />
}
