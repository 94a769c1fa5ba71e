import { useTranslation } from 'react-i18next'
import { terminal } from './start'

export function useOfficeName() {
  const { t } = useTranslation()
  return terminal.officeName ?? t('shell.office')
}
