import type { TFunction } from 'i18next'
import { useTranslation } from 'react-i18next'
import type { Text } from '../../../shared/forms/model'

export const wordsOf = (t: TFunction) => (text: Text) => (typeof text === 'string' ? text : t(`forms.own.${text.own}`))

export const useText = () => wordsOf(useTranslation().t)
