// What `npm test -- portable` takes: the tests that need no Debian tool, and so can run on any system.

export const isPortableRun = process.env.DGITL_PORTABLE === '1'

/** vitest runs every file but these, which need a system's program, or POSIX's links, pipes, signals or permissions. */
export const SYSTEM_BOUND_TESTS = [
  'tests/components/printing.test.js',
  'tests/integration/{apache,backend-trust}.test.js',
  'tests/integration/{attachment-sources,attachments,documents,folder-scanner,print-queue,speech}.test.js',
  'tests/integration/devices-*.test.js',
  'tests/integration/{audit-log,health,journal,sandbox-process,slow-folders}.test.js',
  'tests/unit/{kiosk-setup,office-authority,portal,replace-file}.test.js',
]

/** Most end-to-end files drive a device, a window manager or a signal. Playwright runs these, which need only the app. */
export const PORTABLE_SPECS = ['account', 'help', 'journey', 'new-request', 'recovery', 'registration', 'shell'].map(
  (name) => `e2e/${name}.spec.js`,
)
