import type { Preferences } from '../../../shared/preferences'

const MM_PER_INCH = 25.4
const TOUCH_TARGET_MM = 15
const TOUCH_GAP_MM = 3
/** About the density of a 21.5-inch 1080p screen. Coarser screens keep its sizes, which only makes them larger. */
const MIN_PX_PER_MM = 4

export interface Screen {
  widthPx: number
  heightPx: number
  diagonalInches: number
}

const px = (value: number) => `${Math.ceil(value)}px`

/** Text is in rem, so that one root size scales it all. Spaces are not, which leaves large text its room. */
const TEXT = {
  fontFamilyBase: `'Atkinson Hyperlegible Next', sans-serif`,
  fontWeightSemibold: 700,
  fontSizeBase100: '0.8rem',
  fontSizeBase200: '0.9rem',
  fontSizeBase300: '1rem',
  fontSizeBase400: '1.1rem',
  fontSizeBase500: '1.25rem',
  fontSizeBase600: '1.4rem',
  fontSizeHero700: 'min(1.8rem, 1rem + 20px)',
  fontSizeHero800: 'min(2.6rem, 1rem + 36px)',
  lineHeightBase100: '1.3',
  lineHeightBase200: '1.3',
  lineHeightBase300: '1.35',
  lineHeightBase400: '1.35',
  lineHeightBase500: '1.25',
  lineHeightBase600: '1.25',
  lineHeightHero700: '1.2',
  lineHeightHero800: '1.1',
  /** For the header and the bars, which must leave the content room at any text size. */
  fontSizeFrame: 'min(0.95rem, 24px)',
}

export function sizeTokens({ largeTouch, textSizePercent }: Preferences, screen: Screen) {
  const pxPerMm = Math.max(
    MIN_PX_PER_MM,
    Math.hypot(screen.widthPx, screen.heightPx) / (screen.diagonalInches * MM_PER_INCH),
  )
  const unitPx = largeTouch ? pxPerMm * 2 : 5
  return {
    ...TEXT,
    fontSizeRoot: `${((largeTouch ? 19 : 15) * textSizePercent) / 100}px`,
    /** The least height and width of anything that can be pressed. */
    controlSize: px(largeTouch ? TOUCH_TARGET_MM * pxPerMm : 36),
    /** The least distance between two such things. */
    controlGap: px(largeTouch ? TOUCH_GAP_MM * pxPerMm : 8),
    /** The on-screen keyboard is for fingers, whatever the other controls are. */
    keySize: px(TOUCH_TARGET_MM * pxPerMm),
    scrollLane: 'calc(var(--controlSize) + var(--controlGap))',
    spaceS: px(unitPx),
    spaceM: px(unitPx * 2),
    spaceL: px(unitPx * 3),
    spaceXL: px(unitPx * 4),
    borderRadiusMedium: '8px',
    borderRadiusLarge: '12px',
  }
}
