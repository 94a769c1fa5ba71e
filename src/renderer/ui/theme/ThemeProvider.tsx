import { createDOMRenderer, FluentProvider, RendererProvider } from '@fluentui/react-components'
import { useLayoutEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react'
import type { Preferences } from '../../../shared/preferences'
import { LargeTouchContext } from './large-touch'
import { buildTheme } from './theme'

// The content security policy admits only style elements that carry main's nonce.
const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? ''
const renderer = createDOMRenderer(document, { styleElementAttributes: { nonce } })

function onResize(listener: () => void) {
  window.addEventListener('resize', listener)
  return () => window.removeEventListener('resize', listener)
}

interface Props {
  preferences: Preferences
  diagonalInches: number
  officeColour?: string
  children: ReactNode
}

export function ThemeProvider({ preferences, diagonalInches, officeColour, children }: Props) {
  // A kiosk's window is its screen.
  const widthPx = useSyncExternalStore(onResize, () => window.innerWidth)
  const heightPx = useSyncExternalStore(onResize, () => window.innerHeight)
  const theme = useMemo(
    () => buildTheme(preferences, { widthPx, heightPx, diagonalInches }, officeColour),
    [preferences, widthPx, heightPx, diagonalInches, officeColour],
  )
  useLayoutEffect(() => {
    const { style, dataset } = document.documentElement
    style.fontSize = theme.fontSizeRoot
    const { contrast, largeTouch, reach } = preferences
    Object.assign(dataset, { contrast, largeTouch, reach })
  }, [theme.fontSizeRoot, preferences])

  return (
    <RendererProvider renderer={renderer}>
      <FluentProvider theme={theme} className="terminal">
        <LargeTouchContext value={preferences.largeTouch}>{children}</LargeTouchContext>
      </FluentProvider>
    </RendererProvider>
  )
}
