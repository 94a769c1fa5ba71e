/** HTML that is safe to put in a page. Only the `html` tag makes it. */
class Markup {
  constructor(readonly text: string) {}
}
export type { Markup }

type Part = Markup | string | number | false | Part[]

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text
  if (Array.isArray(part)) return part.map(textOf).join('')
  return part === false ? '' : String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** Everything that is put into the template is escaped, unless this tag made it. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]) =>
  new Markup(String.raw({ raw: strings }, ...parts.map(textOf)))

/** For our own style sheets, and never for text from elsewhere. */
export const styleSheet = (css: string) => new Markup(`<style>${css}</style>`)
