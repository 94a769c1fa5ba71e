import type { Preferences } from '../../../shared/preferences'
import { bandOf, brandOf, coloursOf } from './colours'
import { highContrastColours } from './high-contrast'
import { sizeTokens, type Screen } from './sizes'

/** Every colour and size, computed from the display modes and the office's colour. Each key becomes a CSS variable of the same name. */
export function buildTheme(preferences: Preferences, screen: Screen, officeColour?: string) {
  const { contrast } = preferences
  const normal = coloursOf(brandOf(officeColour))
  const colours = { ...normal, ...(contrast !== 'normal' && highContrastColours(contrast, Object.keys(normal))) }
  // High contrast overrules the schemes.
  const plain = { background: colours.colorNeutralBackground1, foreground: colours.colorNeutralForeground1 }
  const header = contrast === 'normal' ? bandOf('header', preferences.headerScheme, officeColour) : plain
  const sidebar = contrast === 'normal' ? bandOf('sidebar', preferences.sidebarScheme, officeColour) : plain
  return {
    ...colours,
    ...sizeTokens(preferences, screen),
    colorHeaderBackground: header.background,
    colorHeaderForeground: header.foreground,
    colorSidebarBackground: sidebar.background,
    colorSidebarForeground: sidebar.foreground,
  }
}
