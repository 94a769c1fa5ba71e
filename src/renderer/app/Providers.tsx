import type { ReactNode } from 'react'
import type { Platform } from '../platform/platform'
import { useAllPreferences } from '../platform/preferences'
import { PlatformContext, usePlatform } from '../platform/provider'
import { ThemeProvider } from '../ui/theme/ThemeProvider'

function Themed({ children }: { children: ReactNode }) {
  const { terminal } = usePlatform()
  return (
    <ThemeProvider
      preferences={useAllPreferences()}
      diagonalInches={terminal.screenDiagonalInches}
      officeColour={terminal.office.colour}
    >
      {children}
    </ThemeProvider>
  )
}

/** What every screen needs around it, in the app and in a component test. */
export function Providers({ platform, children }: { platform: Platform; children: ReactNode }) {
  return (
    <PlatformContext value={platform}>
      <Themed>{children}</Themed>
    </PlatformContext>
  )
}
