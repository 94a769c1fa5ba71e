import type { Preferences } from '../../../shared/preferences'
import { bandOf, normalColours } from './colours'
import { highContrastColours } from './high-contrast'
import { sizeTokens, type Screen } from './sizes'

/** Every colour and size, computed from the display modes. Each key becomes a CSS variable of the same name. */
export function buildTheme(preferences: Preferences, screen: Screen) {
  const { contrast } = preferences
  const colours = { ...normalColours, ...(contrast !== 'normal' && highContrastColours(contrast)) }
  // High contrast overrules the schemes.
  const plain = { background: colours.colorNeutralBackground1, foreground: colours.colorNeutralForeground1 }
  const header = contrast === 'normal' ? bandOf('header', preferences.headerScheme) : plain
  const sidebar = contrast === 'normal' ? bandOf('sidebar', preferences.sidebarScheme) : plain
  return {
    ...colours,
    ...sizeTokens(preferences, screen),
    colorHeaderBackground: header.background,
    colorHeaderForeground: header.foreground,
    colorSidebarBackground: sidebar.background,
    colorSidebarForeground: sidebar.foreground,
  }
}
