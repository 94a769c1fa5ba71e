import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { capitalOf, rowsOf } from '../../src/renderer/kiosk/keyboard/layouts.ts'
import { replaceLongNumbers } from '../../src/renderer/kiosk/speech/wording.ts'
import { buildTheme } from '../../src/renderer/ui/theme/theme.ts'
import { COLOUR_SCHEMES } from '../../src/shared/preferences.ts'

const SCREEN = { widthPx: 1920, heightPx: 1080, diagonalInches: 21.5 }
const DEFAULTS = {
  headerScheme: 'default',
  sidebarScheme: 'default',
  largeTouch: true,
  textSizePercent: 100,
  contrast: 'normal',
}
const themeWith = (changes, screen = SCREEN) => buildTheme({ ...DEFAULTS, ...changes }, screen)

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const share = parseInt(pair, 16) / 255
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function contrastOf(...pair) {
  const [darker, lighter] = pair.map(luminance).sort((a, b) => a - b)
  return (lighter + 0.05) / (darker + 0.05)
}

const pairs = (fronts, backs) => fronts.flatMap((front) => backs.map((back) => [front, back]))
const pairsBelow = (ratio, theme, names) =>
  names.filter(([front, back]) => !(contrastOf(theme[`color${front}`], theme[`color${back}`]) >= ratio))

const TONES = ['ToneInfo', 'ToneNote', 'ToneSuccess', 'ToneWarning', 'ToneError']
const STATES = ['', 'Hover', 'Pressed']
const SURFACES = ['Page', 'Keyboard', 'NeutralBackground1', ...TONES.map((tone) => `${tone}Background`)]
const BANDS = [
  ['HeaderForeground', 'HeaderBackground'],
  ['SidebarForeground', 'SidebarBackground'],
]
const TEXT = [
  ...pairs(['NeutralForeground1', 'NeutralForeground2', 'NeutralForeground3', 'BrandForeground1', ...TONES], SURFACES),
  ...STATES.map((state) => [`NeutralForeground1${state}`, `NeutralBackground1${state}`]),
  ...STATES.map((state) => ['NeutralForegroundOnBrand', `BrandBackground${state}`]),
  ['NeutralForegroundInverted', 'CompoundBrandBackground'],
]
const EDGES = pairs(['NeutralStroke1', 'NeutralStrokeAccessible', 'CompoundBrandStroke', 'Focus'], SURFACES)

test('the measure of contrast agrees with known values', () => {
  expect(contrastOf('#000000', '#ffffff')).toBeCloseTo(21)
  expect(contrastOf('#ffffff', '#767676')).toBeCloseTo(4.54)
})

test.each(COLOUR_SCHEMES)('the %s header and sidebar have a contrast of 7:1', (scheme) => {
  expect(pairsBelow(7, themeWith({ headerScheme: scheme, sidebarScheme: scheme }), BANDS)).toEqual([])
})

test('the normal theme has 4.5:1 for text and 3:1 for edges', () => {
  expect(pairsBelow(4.5, themeWith({}), TEXT)).toEqual([])
  expect(pairsBelow(3, themeWith({}), EDGES)).toEqual([])
})

test('any colour of an office keeps those contrasts', async () => {
  const colours = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`)
  const examples = [['#000000'], ['#ffffff'], ['#ffff00'], ['#0000ff'], ['#777777']]
  await fc.assert(
    fc.property(colours, (colour) => {
      const theme = buildTheme(DEFAULTS, SCREEN, colour)
      expect([...pairsBelow(7, theme, BANDS), ...pairsBelow(4.5, theme, TEXT), ...pairsBelow(3, theme, EDGES)]).toEqual(
        [],
      )
    }),
    { seed: 1, examples },
  )
  expect(buildTheme(DEFAULTS, SCREEN, '#701a2f').colorHeaderBackground).toBe('#701a2f')
  expect(buildTheme(DEFAULTS, SCREEN, '#ff0000').colorBrandBackground).toMatch(/^#[89a].0000$/)
})

test("the office's colour never makes information look like a warning", () => {
  const noteIn = ({ colorToneNote, colorToneNoteBackground }) => [colorToneNote, colorToneNoteBackground]
  expect(noteIn(buildTheme(DEFAULTS, SCREEN, '#ffcc00'))).toEqual(['#0f4f92', '#e9f0f8'])
})

test.each(['light', 'dark'])('%s high contrast has 7:1 for everything', (contrast) => {
  const disabled = ['NeutralForegroundDisabled', 'NeutralBackgroundDisabled']
  expect(
    pairsBelow(7, themeWith({ contrast, headerScheme: 'green' }), [...TEXT, ...EDGES, ...BANDS, disabled]),
  ).toEqual([])
})

test.each([15, 21.5, 32])('on a %d-inch screen controls are 15 mm, and 3 mm apart', (diagonalInches) => {
  const { controlSize, controlGap } = themeWith({}, { ...SCREEN, diagonalInches })
  const mmPerPx = (diagonalInches * 25.4) / Math.hypot(1920, 1080)
  expect(parseFloat(controlSize) * mmPerPx).toBeGreaterThanOrEqual(15)
  expect(parseFloat(controlGap) * mmPerPx).toBeGreaterThanOrEqual(3)
})

test('the keyboard has the Romanian, Hungarian, German and Turkish letters and all of printable ASCII', () => {
  const keys = ['letters', 'accents', 'symbols'].flatMap((layer) =>
    rowsOf(layer, { inputMode: '', multiline: false }).flat(),
  )
  const typed = keys.flatMap(({ character }) => (character ? [character, capitalOf(character)] : []))
  const ascii = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index))
  const letters = ['ăâîșțĂÂÎȘȚ', 'áéíóöőúüűÁÉÍÓÖŐÚÜŰ', 'äöüßÄÖÜẞ', 'çğıöşüûÇĞİÖŞÜÛ'].join('')
  expect([...ascii, ...letters].filter((character) => !typed.includes(character))).toEqual([])
})

test.each(['letters', 'accents', 'symbols', 'digits'])(
  'the layout of %s can delete, clear and move the caret',
  (layer) => {
    const commands = rowsOf(layer, { inputMode: '', multiline: false }).flatMap((row) => row.map((key) => key.command))
    expect(commands).toEqual(expect.arrayContaining(['backspace', 'clear', 'left', 'right']))
  },
)

test.each([
  ['CNP 1580312400122.', 'CNP #.'],
  ['1 580312 400122, 1-58-03-12-40-012-2', '#, #'],
  ['cerere_1580312400122.pdf', 'cerere_#.pdf'],
  ['158031240012', '#'],
  ['0722 000 101, 1.234,56 lei, 31.03.2026', '0722 000 101, 1.234,56 lei, 31.03.2026'],
])('speech takes what could be a CNP out of "%s"', (text, spoken) => {
  expect(replaceLongNumbers(text, () => '#')).toBe(spoken)
})
