// npm run test:deploy [-- PACKAGE.deb]    Runs the Ansible role for real, in a throwaway overlay of this machine.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { RECOMMENDS } from './lib/deb.js'
import { isRoot, run, stop } from './lib/process.js'
import { setUp } from './lib/setup.js'

if (!isRoot) stop('npm run test:deploy needs root, to mount the overlay. The role changes nothing outside it.')
setUp(['ansible-core', 'python3-apt', 'prometheus-node-exporter', 'acl'])

const folder = mkdtempSync(join(tmpdir(), 'dgitl-deploy-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

function buildPackage() {
  run(process.execPath, ['scripts/package.js', '--out', folder])
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.deb')),
  )
}

// The overlay has no network. The role finds the exporter and acl installed, and the rest in apt's cache.
const archives = join(folder, 'archives')
mkdirSync(join(archives, 'partial'), { recursive: true })
const download = [
  '--yes',
  '--quiet=2',
  '--download-only',
  '--no-install-recommends',
  `-oDir::Cache::archives=${archives}`,
]
run('apt-get', ['update', '--quiet=2'])
run('apt-get', ['satisfy', ...download, RECOMMENDS.join(', ')])
// The test removes this one first, so that there is something to install on any host.
run('apt-get', ['install', '--reinstall', ...download, 'xinit'])

const deb = process.argv[2] ? resolve(process.argv[2]) : buildPackage()
const namespaces = ['--mount', '--net', '--ipc', '--uts', '--pid', '--fork', '--kill-child']
run('unshare', [...namespaces, process.execPath, 'tests/deploy/role.js'], { DGITL_DEB: deb, DGITL_SCRATCH: folder })
