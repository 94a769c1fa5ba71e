import { defineConfig } from 'playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  // The tests share one display, and with it the keyboard focus and the clipboard.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
