/** The office reads Romanian, whatever the language of the screen. */
export const withPaperNamed = (text: string, paper: string) =>
  paper ? `${text.trim()}\n\nAm atașat: ${paper}`.trim() : text
