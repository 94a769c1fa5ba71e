// JSON as a person edits it.

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`
/** No-break spaces come with text copied from a web page. */
const COMMENT_OR_ODD_SPACE = new RegExp(String.raw`${STRING}|(//.*|/\*[^]*?\*/|\u00a0)`, 'g')
const TRAILING_COMMA = new RegExp(String.raw`${STRING}|(,)(?=\s*[}\]])`, 'g')

const blank = (match: string, unwanted?: string) => unwanted?.replace(/[^\n]/g, ' ') ?? match

/** Blanks comments and trailing commas. Every line keeps its number. */
export const plainJson = (text: string) => text.replace(COMMENT_OR_ODD_SPACE, blank).replace(TRAILING_COMMA, blank)

/** Whether some ending would make `start` valid JSON. */
function isOnlyUnfinished(start: string) {
  try {
    JSON.parse(start)
    return true
  } catch (error) {
    return new RegExp(`end of JSON input$|at position ${start.length}\\b`).test(String(error))
  }
}

/** The line, from 1, where `json` goes wrong. The parser's own message often quotes the text instead of saying where. */
export function brokenLineOf(json: string) {
  const lines = json.trimEnd().split('\n')
  const index = lines.findIndex((_line, at) => !isOnlyUnfinished(`${lines.slice(0, at + 1).join('\n')}\n`))
  return index < 0 ? lines.length : index + 1
}
