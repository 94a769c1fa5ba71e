// electron-builder's deb target downloads its tools; dpkg-deb is already there.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { NOTICES_FILE } from './notices.js'
import { projectRoot, run } from './process.js'
import { RUNTIME_PACKAGES } from './system-packages.js'

const APP = 'opt/dgitl-kiosk'

/** From `resources/` to its place in the package. */
const FILES = {
  'linux/launcher': `${APP}/launcher`,
  'linux/kiosk-session': `${APP}/kiosk-session`,
  'linux/dgitl-kiosk-setup': `${APP}/dgitl-kiosk-setup`,
  'linux/setup': `${APP}/setup`,
  'linux/openbox.xml': `${APP}/openbox.xml`,
  'linux/dgitl-kiosk.service': 'lib/systemd/system/dgitl-kiosk.service',
  'linux/dgitl-kiosk.desktop': 'usr/share/applications/dgitl-kiosk.desktop',
  'icon.svg': 'usr/share/icons/hicolor/scalable/apps/dgitl-kiosk.svg',
  'terminal.schema.json': 'usr/share/dgitl-kiosk/terminal.schema.json',
  examples: 'usr/share/dgitl-kiosk/examples',
}

const MAINTAINER_SCRIPTS = ['postinst', 'prerm', 'postrm']

const KIOSK_PACKAGES = [
  ...['xserver-xorg', 'xserver-xorg-input-libinput', 'xinit', 'x11-xserver-utils', 'x11-xkb-utils', 'openbox'],
  ...['alsa-utils', 'tzdata', 'systemd-timesyncd | time-daemon'],
]
const DEVICE_PACKAGES = ['cups', 'cups-client', 'sane-utils', 'espeak-ng']

export const DEPENDS = [...RUNTIME_PACKAGES, 'passwd']
export const RECOMMENDS = [...KIOSK_PACKAGES, ...DEVICE_PACKAGES]

function controlFile({ version, description }, architecture, electron, qa) {
  const fields = {
    Package: 'dgitl-kiosk',
    Version: version,
    Architecture: architecture,
    Maintainer: 'The dgitl-kiosk authors',
    Section: 'misc',
    Priority: 'optional',
    Depends: DEPENDS.join(', '),
    Recommends: RECOMMENDS.join(', '),
    Suggests: 'gnome-keyring, ntfs-3g',
    Description: [
      description,
      `Runs on Electron ${electron.version}.`,
      ...(qa ? ['QA build: a debugger can attach. Do not install it on a public terminal.'] : []),
      ...(electron.source === 'fallback' ? ['NOT FOR RELEASE: packed with the fallback Electron.'] : []),
    ].join('\n '),
  }
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('')
}

/** Debian's place for everything that a recipient must be told. */
function copyrightFile() {
  const electron = `It runs on Electron, whose licence is /${APP}/LICENSE.electron.txt.
Those of Chromium, Node.js and their libraries are in /${APP}/LICENSES.chromium.html.
`
  const read = (path) => readFileSync(path, 'utf8')
  return [
    "The licence of dgitl-kiosk's own code:\n",
    read(join(projectRoot, 'LICENSE')),
    electron,
    read(NOTICES_FILE),
  ].join('\n')
}

/** Returns the path of the package. */
export function buildDeb({ appFolder, output, electron, qa }) {
  const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'))
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim()
  const root = mkdtempSync(join(output, 'deb-'))
  function place(path) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    return join(root, path)
  }

  cpSync(appFolder, place(APP), { recursive: true, verbatimSymlinks: true })
  for (const [from, to] of Object.entries(FILES))
    cpSync(join(projectRoot, 'resources', from), place(to), { recursive: true })
  symlinkSync(`../../${APP}/launcher`, place('usr/bin/dgitl-kiosk'))
  symlinkSync(`../../${APP}/dgitl-kiosk-setup`, place('usr/sbin/dgitl-kiosk-setup'))
  writeFileSync(place('usr/share/doc/dgitl-kiosk/copyright'), copyrightFile())
  mkdirSync(place('etc/dgitl-kiosk'))
  for (const name of MAINTAINER_SCRIPTS) cpSync(join(projectRoot, 'resources/linux', name), place(`DEBIAN/${name}`))
  writeFileSync(place('DEBIAN/control'), controlFile(manifest, architecture, electron, qa))

  run('chmod', ['-R', 'u=rwX,go=rX', root])
  // Chromium's sandbox needs this helper where unprivileged user namespaces are off.
  chmodSync(join(root, APP, 'chrome-sandbox'), 0o4755)

  const path = join(output, `dgitl-kiosk_${manifest.version}_${architecture}.deb`)
  run('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z3', '--build', root, path])
  rmSync(root, { recursive: true })
  return path
}
