import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  // The kit is taken from its source, so that these tests need no build.
  resolve: { alias: { 'dgitl-kiosk/testing': fileURLToPath(new URL('src/testing', import.meta.url)) } },
  test: {
    include: ['tests/{unit,integration}/**/*.test.js'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // electron-store imports the `electron` package, which would otherwise start a download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: dirname(process.execPath) },
  },
})
