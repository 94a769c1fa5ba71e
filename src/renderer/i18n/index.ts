import i18next from 'i18next'
import { initReactI18next } from 'react-i18next'
import type { Language } from '../../shared/preferences'
import { ro } from './ro'

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof ro }
  }
}

void i18next.use(initReactI18next).init({
  lng: 'ro',
  resources: { ro: { translation: ro } },
  initAsync: false,
  // React escapes what it draws.
  interpolation: { escapeValue: false },
})

export async function setLanguage(language: Language) {
  if (language === 'en') i18next.addResourceBundle('en', 'translation', (await import('./en')).en)
  await i18next.changeLanguage(language)
  document.documentElement.lang = language
}
