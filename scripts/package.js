// npm run package            dist/: the unpacked app and, on Debian, a .deb
// npm run package -- --qa    dist/qa/: the same with the inspect fuse on, so that Playwright can attach
// Add --no-deb for the unpacked app alone.
import { rmSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { buildDeb } from './lib/deb.js'
import { isOnPath, projectRoot } from './lib/process.js'
import { build, setUp } from './lib/setup.js'

const { values: flags } = parseArgs({
  options: { qa: { type: 'boolean' }, 'no-deb': { type: 'boolean' }, out: { type: 'string' } },
})
const output = flags.out ? resolve(flags.out) : join(projectRoot, 'dist', flags.qa ? 'qa' : '')
const electron = setUp()
const isFallback = electron.source === 'fallback'
build()

let appFolder
const builder = await import('electron-builder')
await builder.build({
  projectDir: projectRoot,
  publish: 'never',
  config: {
    directories: { output },
    electronDist: electron.folder,
    electronVersion: electron.version,
    ...(flags.qa && { electronFuses: { enableNodeCliInspectArguments: true } }),
    afterPack({ appOutDir }) {
      appFolder = appOutDir
      rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true })
    },
  },
})

const made = [appFolder]
const makesDeb = !flags['no-deb'] && process.platform === 'linux' && isOnPath('dpkg-deb')
if (makesDeb) made.push(buildDeb({ appFolder, output, electron, qa: flags.qa }))
console.log(`\nPacked Electron ${electron.version} (${electron.source})${flags.qa ? ', for QA' : ''}:`)
for (const path of made) console.log(`  ${relative('.', path)}`)
if (isFallback) console.log('NOT FOR RELEASE: this is the fallback Electron, not the version that the project pins.')
