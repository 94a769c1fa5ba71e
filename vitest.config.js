import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { isPortableRun, SYSTEM_BOUND_TESTS } from './tests/portable.js'

const NODE_TESTS = 'tests/{unit,integration}/**/*.test.js'

/** A file that mocks a module cannot share its modules with the others. */
const mocking = globSync(NODE_TESTS, { cwd: import.meta.dirname }).filter((path) =>
  /vi\.(mock|doMock|resetModules)\(/.test(readFileSync(join(import.meta.dirname, path), 'utf8')),
)

export default defineConfig({
  // The kit is taken from its source, so that these tests need no build.
  resolve: { alias: { 'dgitl-kiosk/testing': fileURLToPath(new URL('src/testing', import.meta.url)) } },
  test: {
    exclude: isPortableRun ? SYSTEM_BOUND_TESTS : [],
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // These tests run beside the end-to-end ones, where the default second can pass without their turn coming.
    expect: { poll: { timeout: 15_000 } },
    // electron-store imports the `electron` package, which would otherwise start a download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: dirname(process.execPath) },
    projects: [
      // Loading main and the sandbox again for each file would take longer than most files' tests do.
      { extends: true, test: { name: 'node', include: [NODE_TESTS], exclude: mocking, isolate: false } },
      { extends: true, test: { name: 'node-isolated', include: mocking } },
      {
        extends: true,
        cacheDir: '.cache/vitest',
        test: {
          name: 'components',
          include: ['tests/components/**/*.test.js'],
          environment: 'jsdom',
          // Loading the app again for each file would take longer than the tests do.
          isolate: false,
          setupFiles: ['tests/components/support/setup.js'],
          // Fluent is thousands of small files. Bundled once, it loads many times faster.
          deps: { optimizer: { client: { enabled: true, include: ['@fluentui/react-components'] } } },
        },
      },
    ],
  },
})
