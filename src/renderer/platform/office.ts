import { useTranslation } from 'react-i18next'
import { usePlatform } from './provider'

export function useOfficeName() {
  const { t } = useTranslation()
  return usePlatform().terminal.officeName ?? t('shell.office')
}
