import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FALLBACK_VERSION, fallbackFolder, hasFallback, installFallback } from './electron-fallback.js'
import { cacheFolder, inModules, isRoot, projectRoot, run, stop } from './process.js'

const pinnedVersion = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8')).devDependencies.electron

// A checkout has the `electron` package. An npm install of the app has no dependencies, and gets it on first use.
const packageHome = existsSync(inModules('electron')) ? projectRoot : join(cacheFolder, `npm-${pinnedVersion}`)
const inElectronPackage = (name) => join(packageHome, 'node_modules', 'electron', name)

function runtime(source, folder, executableName) {
  const executable = join(folder, executableName)
  if (!existsSync(executable)) stop(`There is no Electron at ${executable}.`)
  const versionFile = join(folder, 'version')
  const stated = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : 'of unknown version'
  return {
    source,
    folder,
    executable,
    version: source === 'fallback' ? FALLBACK_VERSION : stated,
    args: [
      // Chromium's sandbox refuses to start as root; for everyone else it stays on.
      ...(isRoot ? ['--no-sandbox'] : []),
      // The fallback comes without its OpenGL ES library.
      ...(process.platform === 'linux' && !existsSync(join(folder, 'libGLESv2.so')) ? ['--disable-gpu'] : []),
    ],
  }
}

function official() {
  const pathFile = inElectronPackage('path.txt')
  if (!existsSync(pathFile)) return undefined
  return runtime('official', inElectronPackage('dist'), readFileSync(pathFile, 'utf8'))
}

function downloadOfficial() {
  console.log('Downloading Electron…')
  if (!existsSync(inElectronPackage('install.js'))) {
    run('npm', [
      'install',
      `--prefix=${packageHome}`,
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      `electron@${pinnedVersion}`,
    ])
  }
  spawnSync(process.execPath, [inElectronPackage('install.js')], { stdio: 'ignore', timeout: 600_000 })
}

/** The Electron to use: an override, else the official binary, else the fallback. Fetches one if there is none. */
export function resolveElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return runtime('override', override, process.platform === 'win32' ? 'electron.exe' : 'electron')

  // A cached fallback shows that the download failed on this machine; deleting it makes the next run try again.
  if (!official() && !hasFallback()) {
    downloadOfficial()
    if (!official()) installFallback()
  }
  return official() ?? runtime('fallback', fallbackFolder, 'electron')
}
