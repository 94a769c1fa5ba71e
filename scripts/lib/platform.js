// What differs between Linux, Windows and macOS. Each function is told the system, so that a test can name any.
import { posix, win32 } from 'node:path'

/** Where the program is inside an unpacked Electron. */
export function electronProgram(platform) {
  return { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[platform] ?? 'electron'
}

/** The switches that Electron needs here. */
export function electronSwitches({ platform, isRoot, hasOpenGl, env = {} }) {
  if (platform !== 'linux') return []
  return [
    // Chromium's sandbox refuses to start as root; for everyone else it stays on.
    ...(isRoot ? ['--no-sandbox'] : []),
    ...(hasOpenGl ? [] : ['--disable-gpu']),
    // On Wayland the app could not place the curtain over its window.
    ...(env.DISPLAY ? ['--ozone-platform=x11'] : []),
  ]
}

/** Windows and macOS always have a desktop. */
export const needsVirtualDisplay = ({ platform, env }) => platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY

/**
 * The program and first arguments that run npm. On Windows `npm` is a batch file, which only a shell can start, and a
 * shell would split a path at its spaces. So there Node runs npm's own script.
 */
export function npmCommand({ platform, env, execPath }, exists) {
  if (platform !== 'win32') return ['npm']
  const folders = [win32.dirname(execPath), ...foldersOnPath({ platform, env })]
  const scripts = [env.npm_execpath, ...folders.map((folder) => win32.join(folder, 'node_modules/npm/bin/npm-cli.js'))]
  // Yarn and pnpm put their own script in npm_execpath.
  const script = scripts.find((path) => path?.endsWith('npm-cli.js') && exists(path))
  return script ? [execPath, script] : ['npm']
}

export function foldersOnPath({ platform, env }) {
  const { delimiter } = platform === 'win32' ? win32 : posix
  return (env.PATH ?? '').split(delimiter).filter(Boolean)
}
