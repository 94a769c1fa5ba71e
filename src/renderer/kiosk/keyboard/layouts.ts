export type Command = 'backspace' | 'shift' | 'space' | 'newLine' | 'next' | 'done' | Layer
export type Layer = 'letters' | 'symbols' | 'digits'
export type Key = { character: string } | { command: Command }

const characters = (text: string): Key[] => [...text].map((character) => ({ character }))
const command = (name: Command): Key => ({ command: name })

/** Above the letters, where the screen is tall enough. */
export const DIGIT_ROW = characters('1234567890')

/** Romanian's standard layout. With the symbols it holds every printable ASCII character. */
const letters = (multiline: boolean) => [
  characters('qwertyuiopăîâ'),
  [...characters('asdfghjklșț'), command('backspace')],
  [command('shift'), ...characters('zxcvbnm@.-')],
  [command('symbols'), command('space'), ...(multiline ? [command('newLine')] : []), command('next'), command('done')],
]

const SYMBOLS = [
  characters('1234567890+-='),
  [...characters('!?#$%&*()/_'), command('backspace')],
  characters(',.:;\'"<>[]{}\\'),
  [command('letters'), ...characters('@^~`|'), command('space'), command('next'), command('done')],
]

const digits = (extras: string) => [
  [...characters('123'), command('backspace')],
  [...characters('456'), command('letters')],
  [...characters('789'), command('next')],
  [...characters(`${extras.charAt(0)}0${extras.charAt(1)}`), command('done')],
]

export interface KeyboardKind {
  inputMode: string
  multiline: boolean
}

export const firstLayer = ({ inputMode }: KeyboardKind): Layer =>
  ['numeric', 'decimal', 'tel'].includes(inputMode) ? 'digits' : 'letters'

const PAD_EXTRAS: Record<string, string> = { decimal: ',.', tel: '+-' }

export function rowsOf(layer: Layer, kind: KeyboardKind): Key[][] {
  if (layer === 'symbols') return SYMBOLS
  if (layer === 'digits') return digits(PAD_EXTRAS[kind.inputMode] ?? '/-')
  const rows = letters(kind.multiline)
  if (firstLayer(kind) === 'letters') return rows
  // Letters reached from the pad have a way back to it.
  return rows.map((row, index) => (index === rows.length - 1 ? [command('digits'), ...row] : row))
}
