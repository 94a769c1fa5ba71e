// The screen writes sums and dates the same way in every language. A voice needs them in the words of its own.
import { t } from 'i18next'
import type { Language } from '../../../shared/preferences'

const SUM = /(?<![\d.,])(?:(?<!\w)([-−]))?(\d{1,3}(?:\.\d{3})+|\d+),(\d{2})(?!\d)(\slei\b)?/g
const DATE = /(?<![\d./])(\d{2})([./])(\d{2})\2(\d{4})(?![./]?\d)/g
/** An identifier rather than a quantity, such as a CNP or a phone number. */
const LONG_NUMBER = /(?<![\d.,])\d{7,}(?![.,]?\d|\slei\b)/g
const LOCALES: Record<Language, string> = { ro: 'ro', en: 'en-GB' }

function sayDate(written: string, [day, month, year]: [number, number, number], language: Language) {
  const date = new Date(Date.UTC(year, month - 1, day))
  if (date.getUTCDate() !== day || date.getUTCMonth() !== month - 1) return written
  return new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'long', timeZone: 'UTC' }).format(date)
}

function saySum(_written: string, minus: string | undefined, grouped: string, cents: string, unit: string | undefined) {
  const whole = grouped.replaceAll('.', '')
  const lei = t('access.speech.lei', { count: Number(whole) })
  const bani = t('access.speech.bani', { count: Number(cents) })
  const sum = cents === '00' ? lei : t('access.speech.leiAndBani', { lei, bani })
  return `${minus ? 'minus ' : ''}${unit ? sum : t('access.speech.decimal', { whole, cents })}`
}

export const pronounce = (text: string, language: Language) =>
  text
    .replace(LONG_NUMBER, (digits) => [...digits].join(' '))
    .replace(SUM, saySum)
    .replace(DATE, (written: string, day: string, _mark: string, month: string, year: string) =>
      sayDate(written, [Number(day), Number(month), Number(year)], language),
    )
