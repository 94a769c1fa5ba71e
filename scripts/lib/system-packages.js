import { spawnSync } from 'node:child_process'
import { isOnPath, isRoot, run, stop } from './process.js'

/**
 * What Electron links against, as Debian writes dependencies. Ubuntu 24.04 and Debian 13 renamed two of these. The new
 * name goes first, because there the old one is missing or means a different library.
 */
export const RUNTIME_PACKAGES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libsecret-1-0',
]

export const DISPLAY_PACKAGES = ['xvfb', 'xauth']

/** The real keyring, printer, scanner, voice, window manager and web server that the tests drive. */
export const TEST_PACKAGES = [
  ...['gnome-keyring', 'dbus', 'dbus-x11'],
  ...['apache2-bin', 'php-fpm'],
  ...['cups', 'cups-client', 'poppler-utils'],
  ...['sane-utils', 'espeak-ng', 'xdotool', 'xclip', 'openbox', 'weston', 'openssl', 'procps'],
  // A counter's two monitors.
  ...['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils'],
  ...['prometheus', 'prometheus-node-exporter'],
  // They make the photos, scans and signed PDFs that the tests attach.
  ...['imagemagick', 'libheif-examples', 'libtiff-tools', 'qpdf', 'libnss3-tools'],
]

function isInstalled(dependency) {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f=${Status}\n', ...dependency.split(' | ')], { encoding: 'utf8' })
  return stdout.includes('install ok installed')
}

/** Installs the missing ones as root, and otherwise prints the command. Only Debian's family is checked. */
export function ensureSystemPackages(names) {
  // dpkg can be installed on macOS and on other kinds of Linux, where it knows nothing of the system's libraries.
  if (process.platform !== 'linux' || !isOnPath('dpkg-query') || !isOnPath('apt-get')) return
  const missing = names.filter((name) => !isInstalled(name))
  if (missing.length === 0) return

  const [satisfy, wanted] = [['satisfy', '-y', '--no-install-recommends'], missing.join(', ')]
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get ${satisfy.join(' ')} '${wanted}'`
    stop(`Some system packages are missing. Run:\n\n  ${command}\n`)
  }
  run('apt-get', ['update'])
  run('apt-get', [...satisfy, wanted], { DEBIAN_FRONTEND: 'noninteractive' })
}
