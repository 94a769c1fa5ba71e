import type { Preferences } from '../../../shared/preferences'
import { bandOf, normalColours } from './colours'
import { sizeTokens, type Screen } from './sizes'

/** Every colour and size, computed from the display modes. Each key becomes a CSS variable of the same name. */
export function buildTheme(preferences: Preferences, screen: Screen) {
  const header = bandOf('header', preferences.headerScheme)
  const sidebar = bandOf('sidebar', preferences.sidebarScheme)
  return {
    ...normalColours,
    ...sizeTokens(preferences, screen),
    colorHeaderBackground: header.background,
    colorHeaderForeground: header.foreground,
    colorSidebarBackground: sidebar.background,
    colorSidebarForeground: sidebar.foreground,
  }
}
