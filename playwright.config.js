import { defineConfig } from 'playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  // Each worker has its own display and sandbox, and each test its own folder.
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The kit is already compiled.
  build: { external: ['**/out/**'] },
})
