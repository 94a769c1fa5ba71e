import { useTranslation } from 'react-i18next'
import type { Text } from '../../../shared/forms/model'

export function useText() {
  const { t } = useTranslation()
  return (text: Text) => (typeof text === 'string' ? text : t(`forms.own.${text.own}`))
}
