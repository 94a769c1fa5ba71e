import type { LoadedConfig } from '../config/load'
import { AppPage } from './app-page'

/** The terminal's main window: a kiosk's whole screen, or the clerk's window at a counter. */
export class Portal extends AppPage {
  constructor(loaded: LoadedConfig) {
    const { locked, devices } = loaded.config
    super(loaded, {
      side: 'portal',
      isLocked: locked,
      hasCamera: devices.camera,
      route: '/auth/login',
      window: { width: 1440, height: 960, minWidth: 720, minHeight: 600, kiosk: locked },
    })
  }
}
