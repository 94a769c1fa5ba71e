import { render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createElement } from 'react'
import { App } from '../../../src/renderer/app/App.tsx'
import { Providers } from '../../../src/renderer/app/Providers.tsx'
import { connect } from '../../../src/renderer/platform/platform.ts'
import { fakeBridge } from './fake-bridge.js'

export { PERSON } from './fake-bridge.js'

/** Draws the whole page at `route`, and waits for its heading. The options are `fakeBridge`'s. */
export async function renderApp(route, options) {
  const bridge = fakeBridge(options)
  const platform = await connect(bridge)
  history.replaceState(null, '', `#${route}`)
  render(createElement(Providers, { platform }, createElement(App)))
  await screen.findByRole('heading', { level: 1 })
  return { bridge, user: userEvent.setup({ delay: null }) }
}

export const currentRoute = () => location.hash.slice(1)
