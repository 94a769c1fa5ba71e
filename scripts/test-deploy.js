// npm run test:deploy [-- PACKAGE.deb]    Runs the Ansible role for real, in a throwaway overlay of this machine.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { RECOMMENDS } from './lib/deb.js'
import { packageUnderTest, runIsolated, scratchFolder } from './lib/isolated.js'
import { isRoot, run, stop } from './lib/process.js'
import { setUp } from './lib/setup.js'

if (!isRoot) stop('npm run test:deploy needs root, to mount the overlay. The role changes nothing outside it.')
setUp(['ansible-core', 'python3-apt', 'prometheus-node-exporter', 'acl'])

const folder = scratchFolder()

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
run('apt-get', ['satisfy', ...download, [...RECOMMENDS, 'samba', 'cifs-utils'].join(', ')])
// The test removes this one first, so that there is something to install on any host.
run('apt-get', ['install', '--reinstall', ...download, 'xinit'])

runIsolated('tests/deploy/role.js', { DGITL_DEB: packageUnderTest(folder), DGITL_SCRATCH: folder })
