import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildIfStale } from './build-stamp.js'
import { resolveElectron } from './electron-runtime.js'
import { buildKit } from './kit-build.js'
import { needsVirtualDisplay } from './platform.js'
import { inModules, projectRoot, run, runNpm } from './process.js'
import { DISPLAY_PACKAGES, ensureSystemPackages, RUNTIME_PACKAGES } from './system-packages.js'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

function modulesMatchLock() {
  const record = inModules('.package-lock.json')
  if (!existsSync(record)) return false
  const installed = readJson(record).packages
  const locked = Object.entries(readJson(join(projectRoot, 'package-lock.json')).packages)
  return locked.every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
}

export function ensureNodeModules() {
  if (modulesMatchLock()) return
  // The warnings are about libraries that ask for a newer Node; they run on the one inside Electron.
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error']
  // This also runs as `prepare`, which must not start itself again, and which inherits a --global install's settings.
  runNpm(['ci', '--include=dev', '--ignore-scripts', '--global=false', `--prefix=${projectRoot}`, ...quiet])
}

/** Installs whatever is missing and returns the Electron to run. */
export function setUp(extraPackages = []) {
  ensureNodeModules()
  ensureSystemPackages([
    ...RUNTIME_PACKAGES,
    ...(needsVirtualDisplay(process) ? DISPLAY_PACKAGES : []),
    ...extraPackages,
  ])
  const electron = resolveElectron()
  console.log(`Using Electron ${electron.version} (${electron.source})`)
  return electron
}

export const electronVite = inModules('electron-vite', 'bin', 'electron-vite.js')

export function build() {
  buildIfStale(projectRoot, () => {
    run(process.execPath, [electronVite, 'build', '--logLevel', 'warn'])
    buildKit()
  })
}

/** Like `run`, under Xvfb where there is no display. The screen fits both orientations of a kiosk. */
export function runWithDisplay(command, args, env) {
  if (!needsVirtualDisplay(process)) return run(command, args, env)
  console.log('There is no display: running under Xvfb.')
  run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1920x24', command, ...args], env)
}
