import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { FALLBACK_VERSION, fallbackFolder, hasFallback, installFallback } from './electron-fallback.js'
import { isRoot, stop } from './process.js'

/** Resolved, not assumed: where the app is installed from npm, Electron is its peer and lies beside it. */
const inElectronPackage = (name) => join(dirname(createRequire(import.meta.url).resolve('electron')), name)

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

/** The Electron to use: an override, else the official binary, else the fallback. Fetches one if there is none. */
export function resolveElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return runtime('override', override, process.platform === 'win32' ? 'electron.exe' : 'electron')

  // A cached fallback shows that the download failed on this machine; `npx install-electron` tries it again.
  if (!official() && !hasFallback()) {
    console.log('Downloading Electron…')
    spawnSync(process.execPath, [inElectronPackage('install.js')], { stdio: 'ignore', timeout: 600_000 })
    if (!official()) installFallback()
  }
  return official() ?? runtime('fallback', fallbackFolder, 'electron')
}
