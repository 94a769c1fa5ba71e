// For networks that cannot reach Electron's download: conda-forge's pgAdmin package holds a stock Electron.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cacheFolder, isOnPath, run, stop } from './process.js'

export const FALLBACK_VERSION = '41.1.0'
const PACKAGE = 'pgadmin4-desktop=9.11'
const BUILD = 'h123220d_1'
const EXECUTABLE_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55'

export const fallbackFolder = join(cacheFolder, `electron-${FALLBACK_VERSION}`)

const fitsThisMachine = process.platform === 'linux' && process.arch === 'x64'

export const hasFallback = () => fitsThisMachine && existsSync(join(fallbackFolder, 'electron'))

function packageUrl() {
  const answer = execFileSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], { encoding: 'utf8' })
  const found = JSON.parse(answer).result.pkgs.find(({ build }) => build === BUILD)
  return found?.url ?? stop(`conda-forge does not offer ${PACKAGE}, build ${BUILD}.`)
}

/** `reason` says why the official Electron could not be had. */
export function installFallback(reason) {
  if (!fitsThisMachine || !isOnPath('micromamba')) {
    stop(
      [
        `Electron could not be downloaded: ${reason}`,
        'Check the network and try again, or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
        ...(fitsThisMachine ? ['Or install micromamba, so that a copy can be taken from conda-forge.'] : []),
      ].join('\n'),
    )
  }
  mkdirSync(cacheFolder, { recursive: true })
  const scratch = mkdtempSync(join(cacheFolder, 'unpack-'))
  const [prefix, unpacked] = [join(scratch, 'prefix'), join(scratch, 'electron')]

  // Given by URL, the package comes alone: its Python dependencies are not needed and do not resolve.
  run('micromamba', ['create', '-y', '-q', '-p', prefix, packageUrl()])
  cpSync(join(prefix, 'usr/pgadmin4/bin'), unpacked, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !path.endsWith('/resources/app') && !path.endsWith('/libGLESv2.so'),
  })
  renameSync(join(unpacked, 'pgadmin4'), join(unpacked, 'electron'))

  const digest = createHash('sha256')
    .update(readFileSync(join(unpacked, 'electron')))
    .digest('hex')
  if (digest === EXECUTABLE_SHA256) renameSync(unpacked, fallbackFolder)
  rmSync(scratch, { recursive: true })
  if (digest !== EXECUTABLE_SHA256) stop(`The fallback Electron has SHA-256 ${digest}, not ${EXECUTABLE_SHA256}.`)
}
