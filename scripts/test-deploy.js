// npm run test:deploy [-- PACKAGE.deb]    Runs the Ansible role for real, in a throwaway overlay of this machine.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { isRoot, run, stop } from './lib/process.js'
import { setUp } from './lib/setup.js'

if (!isRoot) stop('npm run test:deploy needs root, to mount the overlay. The role changes nothing outside it.')
// The overlay has no network, so what the role would download is installed beforehand.
setUp(['ansible-core', 'python3-apt', 'prometheus-node-exporter', 'tzdata'])

const folder = mkdtempSync(join(tmpdir(), 'dgitl-deploy-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

function buildPackage() {
  run(process.execPath, ['scripts/package.js', '--out', folder])
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.deb')),
  )
}

const deb = process.argv[2] ? resolve(process.argv[2]) : buildPackage()
const namespaces = ['--mount', '--net', '--ipc', '--uts', '--pid', '--fork', '--kill-child']
run('unshare', [...namespaces, process.execPath, 'tests/deploy/role.js'], { DGITL_DEB: deb, DGITL_SCRATCH: folder })
