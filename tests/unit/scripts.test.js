// What `npm start` decides on each system. Windows and macOS are described to it here, not run.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { buildIfStale } from '../../scripts/lib/build-stamp.js'
import { electronProgram, electronSwitches, needsVirtualDisplay, npmCommand } from '../../scripts/lib/platform.js'
import { projectRoot } from '../../scripts/lib/process.js'

describe('npm on Windows', () => {
  const execPath = 'C:\\Program Files\\nodejs\\node.exe'
  const BESIDE_NODE = 'C:\\Program Files\\nodejs\\node_modules\\npm\\bin\\npm-cli.js'
  const UPDATED = 'C:\\Users\\Ana Pop\\AppData\\Roaming\\npm\\node_modules\\npm\\bin\\npm-cli.js'
  const PNPM = 'C:\\pnpm\\pnpm.cjs'

  test.each([
    ['is the one that started the script', { npm_execpath: UPDATED }, [BESIDE_NODE, UPDATED], UPDATED],
    ['is the one beside Node when npm did not start it', {}, [BESIDE_NODE], BESIDE_NODE],
    ['is never another package manager', { npm_execpath: PNPM }, [BESIDE_NODE, PNPM], BESIDE_NODE],
    ['is found on the PATH', { PATH: 'C:\\Windows;C:\\Users\\Ana Pop\\AppData\\Roaming\\npm;' }, [UPDATED], UPDATED],
  ])('%s', (_name, env, files, script) => {
    expect(npmCommand({ platform: 'win32', env, execPath }, (path) => files.includes(path))).toEqual([execPath, script])
  })
})

test('Electron is where its own installer puts it on each system', () => {
  const installer = readFileSync(join(projectRoot, 'node_modules/electron/install.js'), 'utf8')
  for (const platform of ['linux', 'darwin', 'win32']) {
    expect(electronProgram(platform)).toBe(new RegExp(`case '${platform}':\\s+return '(.+)'`).exec(installer)[1])
  }
})

test.each(['win32', 'darwin'])("%s gets no Xvfb and none of Linux's switches", (platform) => {
  expect(needsVirtualDisplay({ platform, env: {} })).toBe(false)
  expect(electronSwitches({ platform, isRoot: true, hasOpenGl: false })).toEqual([])
})

test('Linux gets Xvfb and each switch only where it needs them', () => {
  const platform = 'linux'
  const displays = [{}, { DISPLAY: ':0' }, { WAYLAND_DISPLAY: 'wayland-0' }]
  expect(displays.map((env) => needsVirtualDisplay({ platform, env }))).toEqual([true, false, false])
  expect(electronSwitches({ platform, isRoot: false, hasOpenGl: true })).toEqual([])
  expect(electronSwitches({ platform, isRoot: true, hasOpenGl: false })).toEqual(['--no-sandbox', '--disable-gpu'])
})

test("the lock file has each native library's build for Windows and macOS", () => {
  const locked = Object.keys(JSON.parse(readFileSync(join(projectRoot, 'package-lock.json'), 'utf8')).packages)
  const forLinux = locked.filter((path) => /linux-x64(-gnu)?$/.test(path))
  expect(forLinux).not.toEqual([])
  for (const path of forLinux) {
    for (const system of ['win32-x64', 'darwin-arm64', 'darwin-x64']) {
      const start = path.replace(/linux-x64.*/, system)
      expect(
        locked.some((other) => other.startsWith(start)),
        start,
      ).toBe(true)
    }
  }
})

test('no import would find another file where names ignore case, and no name is one that Windows refuses', () => {
  const files = readdirSync(join(projectRoot, 'src'), { recursive: true, withFileTypes: true })
  const paths = files.map(({ parentPath, name }) => relative(projectRoot, join(parentPath, name)))
  // An import leaves out the ending, so `./Keyboard` could find `keyboard.ts` before `Keyboard.tsx`.
  const imported = [...new Set(paths.map((path) => path.replace(/\.tsx?$/, '')))]
  const isFolder = (name) => paths.includes(name)
  const clashes = Object.values(Object.groupBy(imported, (name) => `${name.toLowerCase()} ${isFolder(name)}`))
  expect(clashes.filter((names) => names.length > 1)).toEqual([])
  expect(files.filter(({ name }) => /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[<>:"|?*\\]/i.test(name))).toEqual([])
})

test('the build runs again exactly when a source or its own output has changed', () => {
  const root = mkdtempSync(join(tmpdir(), 'dgitl build '))
  onTestFinished(() => rmSync(root, { recursive: true }))
  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  function buildsAfter(change) {
    change()
    const build = vi.fn(() => write('out/main/index.js', 'built'))
    buildIfStale(root, build)
    return build.mock.calls.length === 1
  }

  expect(buildsAfter(() => write('src/main/index.ts', 'one'))).toBe(true)
  expect(buildsAfter(() => write('docs/testing.md', 'no source'))).toBe(false)
  expect(buildsAfter(() => write('src/main/index.ts', 'two'))).toBe(true)
  expect(buildsAfter(() => write('package-lock.json', '{}'))).toBe(true)
  expect(buildsAfter(() => write('out/main/index.js', 'left by npm run dev'))).toBe(true)
  expect(buildsAfter(() => rmSync(join(root, 'src/main/index.ts')))).toBe(true)

  write('src/main/index.ts', 'broken')
  expect(() => buildIfStale(root, () => JSON.parse('{'))).toThrow(SyntaxError)
  expect(buildsAfter(() => {})).toBe(true)
})
