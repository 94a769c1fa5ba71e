import { defineConfig } from 'playwright/test'
import { isPortableRun, PORTABLE_SPECS } from './tests/portable.js'

// A trace snapshots the page at every step. Run a failed test again with DGITL_TRACE=1 to get one.
process.env.DGITL_TRACE ??= '0'

const INSTALLS = ['install.spec.js', 'kit.spec.js']

export default defineConfig({
  testDir: 'tests/e2e',
  // Each worker has its own display and sandbox, and each test its own folder.
  workers: 2,
  fullyParallel: true,
  // Installing keeps both cores busy, so it comes last. The other tests often wait, and vitest uses that time.
  projects: isPortableRun
    ? [{ name: 'app', testMatch: PORTABLE_SPECS }]
    : [
        { name: 'app', testIgnore: INSTALLS },
        { name: 'installs', testMatch: INSTALLS },
      ],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The kit is already compiled.
  build: { external: ['**/out/**'] },
})
