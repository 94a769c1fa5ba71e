// npm run test:windows-stand-ins [-- launcher | installer]
// Tries resources/windows on the nearest things that Debian has: PowerShell 7, NSIS and Wine. None of them is Windows.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { scratchFolder } from './lib/isolated.js'
import { cacheFolder, isOnPath, run, stop } from './lib/process.js'
import { build, runWithDisplay, setUp } from './lib/setup.js'

function ensurePowerShell() {
  if (isOnPath('pwsh')) return
  const prefix = join(cacheFolder, 'powershell')
  if (!existsSync(join(prefix, 'bin', 'pwsh'))) {
    if (!isOnPath('micromamba')) stop('Install PowerShell (pwsh), or micromamba to take it from conda-forge.')
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'powershell'])
  }
  process.env.PATH += delimiter + join(prefix, 'bin')
}

const names = process.argv[2] ? [process.argv[2]] : ['launcher', 'installer']
setUp(['nsis', 'wine', 'wine64', 'bsdutils'])
if (names.includes('launcher')) {
  ensurePowerShell()
  build()
}
const files = names.map((name) => `tests/windows/${name}.js`)
runWithDisplay(process.execPath, ['--test', '--test-concurrency=1', '--test-reporter=spec', ...files], {
  DGITL_SCRATCH: scratchFolder(),
})
