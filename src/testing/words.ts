// The few controls that the kit can find only by name, in both languages. A unit test holds them to the app's words.

/** Romanian and English, by the key that the app has for them. */
export const WORDS = {
  'shell.signOut': ['Deconectare', 'Sign out'],
  'checks.leave.confirm': ['Da, ies', 'Yes, leave'],
  'sources.usb.open': ['Alege de pe stick USB', 'Choose from a USB stick'],
  'access.keyboard.space': ['Spațiu', 'Space'],
  'access.keyboard.shift': ['Majuscule', 'Capitals'],
  'access.keyboard.newLine': ['Rând nou', 'New line'],
  'access.keyboard.next': ['Câmpul următor', 'Next field'],
  'access.keyboard.done': ['Gata', 'Done'],
  'access.keyboard.digits': ['Cifre', 'Digits'],
  'access.keyboard.letters': ['ABC', 'ABC'],
  'access.keyboard.symbols': ['123 ?!#', '123 ?!#'],
  'access.keyboard.accents': ['á ü ç', 'á ü ç'],
} as const

export const inEitherLanguage = (key: keyof typeof WORDS): RegExp => new RegExp(`^(${WORDS[key].join('|')})$`)
