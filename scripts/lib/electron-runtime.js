import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { FALLBACK_VERSION, fallbackFolder, hasFallback, installFallback } from './electron-fallback.js'
import { electronProgram, electronSwitches } from './platform.js'
import { cacheFolder, inModules, isRoot, projectRoot, runNpm, stop } from './process.js'

const pinnedVersion = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8')).devDependencies.electron

// A checkout has the `electron` package. An npm install of the app has no dependencies, and gets it on first use.
const packageHome = existsSync(inModules('electron')) ? projectRoot : join(cacheFolder, `npm-${pinnedVersion}`)
const inElectronPackage = (name) => join(packageHome, 'node_modules', 'electron', name)

/** The switches that the Electron in `folder` needs on this machine. */
export function switchesFor(folder) {
  return electronSwitches({
    platform: process.platform,
    env: process.env,
    isRoot,
    // Only the fallback has this file, in place of a library that it needs to use the GPU.
    hasOpenGl: !existsSync(join(folder, 'libGLESv2.so.2')),
  })
}

function runtime(source, folder) {
  const executable = join(folder, electronProgram(process.platform))
  if (!existsSync(executable)) stop(`There is no Electron at ${executable}.`)
  const versionFile = join(folder, 'version')
  const stated = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : 'of unknown version'
  return {
    source,
    folder,
    executable,
    version: source === 'fallback' ? FALLBACK_VERSION : stated,
    args: switchesFor(folder),
  }
}

function official() {
  // The package writes this file once its download is whole.
  return existsSync(inElectronPackage('path.txt')) ? runtime('official', inElectronPackage('dist')) : undefined
}

/** Returns the first line of the reason, if it fails. */
function downloadOfficial() {
  console.log('Downloading Electron…')
  if (!existsSync(inElectronPackage('install.js'))) {
    runNpm([
      'install',
      `--prefix=${packageHome}`,
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      `electron@${pinnedVersion}`,
    ])
  }
  // Unlike npm, Electron's installer ignores the proxy variables unless it is told to use them.
  const env = { ...process.env, ELECTRON_GET_USE_PROXY: '1' }
  const options = { env, stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8', timeout: 600_000 }
  const { error, stderr } = spawnSync(process.execPath, [inElectronPackage('install.js')], options)
  return error?.message ?? stderr.trim().split(/\r?\n/)[0]
}

/** The Electron to use: an override, else the official binary, else the fallback. Fetches one if there is none. */
export function resolveElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return runtime('override', resolve(override))

  // A cached fallback shows that the download failed on this machine; deleting it makes the next run try again.
  if (!official() && !hasFallback()) {
    const reason = downloadOfficial()
    if (!official()) installFallback(reason)
  }
  return official() ?? runtime('fallback', fallbackFolder)
}
