// `dgitl-kiosk/testing`: the Playwright kit that QA and our own suite use. See docs/testing.md.
import type * as PlaywrightTest from 'playwright/test'
import { playwright } from './playwright.js'

export * from './config.js'
export * from './display.js'
export * from './fixtures.js'
export * from './kiosk.js'
export * from './portal.js'
export * from './sandbox/index.js'

export const expect: typeof PlaywrightTest.expect = playwright.expect
