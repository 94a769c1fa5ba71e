import { dirname } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/{unit,integration}/**/*.test.js'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // electron-store imports the `electron` package, which would otherwise start a download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: dirname(process.execPath) },
  },
})
