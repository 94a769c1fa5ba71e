interface Palette {
  paper: string
  ink: string
  accent: string
  /** For what cannot be used just now. */
  faint: string
  success: string
  warning: string
  error: string
}

/** Every colour has a contrast of at least 7:1 with `paper`, the background. */
const PALETTES = {
  light: {
    paper: '#ffffff',
    ink: '#000000',
    accent: '#00246b',
    faint: '#555555',
    success: '#004d1a',
    warning: '#5c2e00',
    error: '#8f0000',
  },
  dark: {
    paper: '#000000',
    ink: '#ffffff',
    accent: '#ffe14d',
    faint: '#a6a6a6',
    success: '#7dffa0',
    warning: '#ffc266',
    error: '#ffa8a8',
  },
} satisfies Record<string, Palette>

/** Fluent has hundreds of colour tokens. Each gets the palette colour of the first pattern that matches its name. */
const PARTS: [RegExp, keyof Palette | 'unchanged'][] = [
  [/^color(Transparent|Subtle)Background$|Transparent(Stroke|Background)|Shadow|Overlay/, 'unchanged'],
  [/(Foreground|Stroke).*Disabled/, 'faint'],
  [/OnBrand|Foreground.*Inverted|StrokeFocus1|BrandStroke2Contrast/, 'paper'],
  [/Background.*Inverted/, 'ink'],
  [/BrandBackground(?!2)|Brand.*(Foreground|Stroke)|Foreground.*Brand|^colorTone(Info|Note)$|^colorFocus$/, 'accent'],
  [/Background|^colorPage$|^colorKeyboard$|Stencil/, 'paper'],
  [/Red|Error|Danger/, 'error'],
  [/Orange|Warning/, 'warning'],
  [/Green|Success/, 'success'],
]

export function highContrastColours(mode: keyof typeof PALETTES, tokens: string[]): Record<string, string> {
  const palette = PALETTES[mode]
  const colours: Record<string, string> = {}
  for (const name of tokens) {
    // Someone who needs this mode cannot see a shadow, so it becomes an outline.
    if (name.startsWith('shadow')) colours[name] = `0 0 0 2px ${palette.ink}`
    if (!name.startsWith('color')) continue
    const part = PARTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'ink'
    if (part !== 'unchanged') colours[name] = palette[part]
  }
  return { ...colours, colorBackgroundOverlay: 'rgba(0, 0, 0, 0.8)' }
}
