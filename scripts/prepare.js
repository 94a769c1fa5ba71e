// npm runs this before packing, and when it installs from a git URL, which holds no bundles.
import { lstatSync, mkdirSync, readlinkSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { projectRoot } from './lib/process.js'
import { build, ensureNodeModules } from './lib/setup.js'

/**
 * While `npm install --global <git URL>` prepares its temporary clone, it links the clone in at the place where the
 * package is to go. It would then unpack through that link and delete the clone. So the link becomes a folder again.
 */
function undoLinkToTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env
  if (isGlobal !== 'true' || !prefix || !/_cacache.tmp.git-clone/.test(projectRoot)) return
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'dgitl-kiosk')
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()
  if (!isLink || resolve(dirname(place), readlinkSync(place)) !== projectRoot) return
  // The npm that made the link still needs it; the one that started it runs this script once more.
  if (process.env._PACOTE_NO_PREPARE_) return
  rmSync(place)
  mkdirSync(place)
}

ensureNodeModules()
build()
undoLinkToTemporaryClone()
