export type Edit = 'backspace' | 'clear' | 'left' | 'right'
export type Command = Edit | 'shift' | 'space' | 'newLine' | 'next' | 'done' | Layer
export type Layer = 'letters' | 'accents' | 'symbols' | 'digits'
export type Key = { character: string } | { command: Command }

const characters = (text: string): Key[] => [...text].map((character) => ({ character }))
const command = (name: Command): Key => ({ command: name })

/** Above the letters, where the screen is tall enough. */
export const DIGIT_ROW = characters('1234567890')

const CARET = [command('left'), command('right')]

/** The key that clears is in a corner, far from Backspace, where a slip of the finger does not reach it. */
const lastRow = (ways: Key[], after: Key[] = []) => [
  command('clear'),
  ...ways,
  command('space'),
  ...after,
  command('next'),
  command('done'),
]

/** Romanian's standard layout. With the symbols it holds every printable ASCII character. */
const letters = (kind: KeyboardKind) => [
  characters('qwertyuiopăîâ'),
  [...characters('asdfghjklșț'), command('backspace')],
  [command('shift'), ...characters('zxcvbnm@.-'), ...CARET],
  lastRow(
    // Letters reached from the pad have a way back to it.
    [...(firstLayer(kind) === 'digits' ? [command('digits')] : []), command('symbols'), command('accents')],
    kind.multiline ? [command('newLine')] : [],
  ),
]

/** Hungarian, then German and Turkish, then other letters of names and the signs of a German keyboard. */
const ACCENTS = [
  characters('áéíóöőúüű'),
  [...characters('äßçğıİşû'), command('backspace')],
  [command('shift'), ...characters('àèëñ€§°'), ...CARET],
  lastRow([command('symbols'), command('letters')]),
]

const SYMBOLS = [
  characters('1234567890+-=_'),
  [...characters('!?#$%&*()/\\@'), command('backspace')],
  [...characters(',.:;\'"<>[]{}'), ...CARET],
  lastRow([command('letters'), ...characters('^~`|')]),
]

const digits = (extras: string) => [
  [...characters('123'), command('backspace')],
  [...characters('456'), ...CARET],
  [...characters('789'), command('letters'), command('clear')],
  [...characters(`${extras.charAt(0)}0${extras.charAt(1)}`), command('next'), command('done')],
]

/** `toUpperCase` alone would make two letters of ß. */
export const capitalOf = (character: string) => (character === 'ß' ? 'ẞ' : character.toUpperCase())

export interface KeyboardKind {
  inputMode: string
  multiline: boolean
}

export const firstLayer = ({ inputMode }: KeyboardKind): Layer =>
  ['numeric', 'decimal', 'tel'].includes(inputMode) ? 'digits' : 'letters'

const PAD_EXTRAS: Record<string, string> = { decimal: ',.', tel: '+-' }

export function rowsOf(layer: Layer, kind: KeyboardKind): Key[][] {
  if (layer === 'symbols') return SYMBOLS
  if (layer === 'accents') return ACCENTS
  return layer === 'digits' ? digits(PAD_EXTRAS[kind.inputMode] ?? '/-') : letters(kind)
}
