import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  // The kit is taken from its source, so that these tests need no build.
  resolve: { alias: { 'dgitl-kiosk/testing': fileURLToPath(new URL('src/testing', import.meta.url)) } },
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // electron-store imports the `electron` package, which would otherwise start a download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: dirname(process.execPath) },
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/{unit,integration}/**/*.test.js'] } },
      {
        extends: true,
        cacheDir: '.cache/vitest',
        test: {
          name: 'components',
          include: ['tests/components/**/*.test.js'],
          environment: 'jsdom',
          // Loading the app again for each file would take longer than the tests do.
          isolate: false,
          expect: { poll: { timeout: 10_000 } },
          setupFiles: ['tests/components/support/setup.js'],
          // Fluent is thousands of small files. Bundled once, it loads many times faster.
          deps: { optimizer: { client: { enabled: true, include: ['@fluentui/react-components'] } } },
        },
      },
    ],
  },
})
