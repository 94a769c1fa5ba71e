// The playbooks, the real package and apt against a local target. Each test starts from where the last one left it.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { mountOverlay } from './overlay.js'

const { DGITL_DEB, DGITL_SCRATCH } = process.env
const { at, run } = mountOverlay(DGITL_SCRATCH)
const OFFICE = '/srv/office'
const CONFIG = '/etc/dgitl-kiosk/terminal.json'
const KEY = '/etc/dgitl-kiosk/journal.key'
const SERVERS_KEY = '/etc/dgitl-kiosk-office/journal.key'
const VERSION = execFileSync('dpkg-deb', ['--field', DGITL_DEB, 'Version'], { encoding: 'utf8' }).trim()
const NEWER = `${VERSION}+1`

const packageOf = (version) => at(`${OFFICE}/packages/dgitl-kiosk_${version}_amd64.deb`)
const installed = () => run('dpkg-query', '--show', '--showformat=${Version}', 'dgitl-kiosk').stdout
const read = (path) => readFileSync(at(path), 'utf8')
const config = () => JSON.parse(read(CONFIG).replace(/^\/\/.*/, ''))

cpSync('deploy/ansible', at(OFFICE), { recursive: true })
cpSync(DGITL_DEB, packageOf(VERSION))
writeFileSync(at(`${OFFICE}/terms.txt`), 'Termeni')
mkdirSync(at('/srv/locked'))
cpSync(`${DGITL_SCRATCH}/archives`, at('/var/cache/apt/archives'), { recursive: true })
run('apt-get', 'remove', '--yes', 'xinit', 'avahi-daemon', 'cups-browsed')

/** The same package under another version. `more` may change its files first. */
function repack(version, more = () => undefined) {
  const unpacked = at(`/srv/${version}`)
  execFileSync('dpkg-deb', ['--raw-extract', DGITL_DEB, unpacked])
  execFileSync('sed', ['-i', `s/^Version: .*/Version: ${version}/`, `${unpacked}/DEBIAN/control`])
  more(unpacked)
  execFileSync('dpkg-deb', ['-Zzstd', '-z1', '--build', unpacked, packageOf(version)])
}

/** Runs a playbook for one terminal of the example inventory, with `values` on top. */
function play(values = {}, playbook = 'terminals.yml', ...flags) {
  const variables = {
    ...{ ansible_connection: 'local', ansible_become: false, ansible_pipelining: true },
    dgitl_kiosk_version: VERSION,
    dgitl_kiosk_update_apt: false,
    dgitl_kiosk_files: ['terms.txt'],
    dgitl_kiosk_host_config: { name: 'Chioșc "1"', legal: { termsFile: 'terms.txt' }, office: { phone: '021 000' } },
    // Even here, the lock only writes files under a folder.
    dgitl_kiosk_lock_options: ['--root', '/srv/locked', '--volume', 60],
    ...values,
  }
  const options = ['-i', `${OFFICE}/inventory.yml`, '--limit', 'chiosc-1.example', '-e', JSON.stringify(variables)]
  const { status, stdout, stderr } = run('ansible-playbook', ...options, ...flags, `${OFFICE}/${playbook}`)
  return { status, said: stdout + stderr, changed: Number(/ changed=(\d+)/.exec(stdout)?.[1]) }
}

function playWell(...args) {
  const result = play(...args)
  assert.equal(result.status, 0, result.said)
  return result
}

test('the first run installs, merges the config, locks the machine and connects the exporter', () => {
  const has = (program) => run('sh', '-c', `command -v ${program}`).status === 0
  assert.deepEqual([installed(), has('xinit')], ['', false])
  playWell()
  const needed = ['X', 'xinit', 'openbox', 'cupsd', 'espeak-ng']
  assert.deepEqual([...needed, 'avahi-daemon', 'cups-browsed'].filter(has), needed)
  assert.equal(installed(), VERSION)
  const { name, mode, office, metrics } = config()
  assert.deepEqual([name, mode], ['Chioșc "1"', 'kiosk'])
  assert.deepEqual(office, {
    name: 'Direcția de Impozite și Taxe Locale',
    phone: '021 000',
    sharedFolder: '/mnt/dgitl_kiosk/share/journals',
    keyFile: 'journal.key',
  })
  assert.equal(statSync(at(CONFIG)).mode & 0o777, 0o640)
  assert.ok(existsSync(at('/srv/locked/etc/sysctl.d/zz-dgitl-kiosk.conf')))

  run('runuser', '-u', 'dgitl-kiosk', '--', 'sh', '-c', `echo written > ${metrics.file}`)
  const exported = run('runuser', '-u', 'prometheus', '--', 'cat', '/var/lib/prometheus/node-exporter/dgitl-kiosk.prom')
  assert.equal(exported.stdout, 'written\n')
})

test('it also sets up the share and the key on the server, and the mount on the terminal', () => {
  assert.match(read(KEY), /^\w{44}\n$/)
  assert.equal(read(SERVERS_KEY), read(KEY))
  assert.notEqual(read('/etc/dgitl-kiosk-office/password'), read(KEY))
  assert.equal(
    run('testparm', '-s', '--section-name=dgitl-kiosk', '--parameter-name=path').stdout,
    '/srv/dgitl-kiosk\n',
  )
  assert.equal(run('find', '/srv/dgitl-kiosk', '-type', 'f').stdout, '')
  assert.match(read('/etc/systemd/system/mnt-dgitl_kiosk-share.mount'), /^What=\/\/server\.example\/dgitl-kiosk$/m)
  assert.equal(statSync(at('/etc/dgitl-kiosk-share.credentials')).mode & 0o777, 0o600)
})

test('the second run changes nothing', () => {
  const { changed, said } = playWell()
  assert.equal(changed, 0, said)
})

test("another server's key is refused, and a rebuilt server takes the terminal's", () => {
  const key = read(KEY)
  writeFileSync(at(SERVERS_KEY), 'another\n')
  assert.match(play().said, /This terminal has another key/)
  rmSync(at('/etc/dgitl-kiosk-office'), { recursive: true })
  const { said } = playWell({}, 'terminals.yml', '--diff')
  assert.deepEqual([read(KEY), read(SERVERS_KEY)], [key, key])
  for (const secret of [key, read('/etc/dgitl-kiosk-office/password')]) assert.ok(!said.includes(secret.trim()))
})

test('an office keeps its own folder and key', () => {
  writeFileSync(at(`${OFFICE}/office.key`), 'their own')
  const office = { sharedFolder: '/mnt/own/journals', keyFile: 'office.key' }
  const { said } = playWell({ dgitl_kiosk_files: ['office.key'], dgitl_kiosk_host_config: { office } })
  assert.deepEqual(config().office, { ...config().office, ...office })
  assert.doesNotMatch(said, /-> localhost/)
})

test('a typo stops an upgrade before the version or the config has changed', () => {
  repack(NEWER)
  const before = read(CONFIG)
  const { status, said } = play({ dgitl_kiosk_version: NEWER, dgitl_kiosk_host_config: { loked: true } })
  assert.notEqual(status, 0)
  assert.match(said, /loked: cheia nu există/)
  assert.deepEqual([installed(), read(CONFIG)], [VERSION, before])
})

test('an install that fails puts the previous config back', () => {
  const broken = `${VERSION}+broken`
  repack(broken, (unpacked) => writeFileSync(`${unpacked}/DEBIAN/preinst`, '#!/bin/sh\nexit 1\n', { mode: 0o755 }))
  const before = read(CONFIG)
  const { status, said } = play({ dgitl_kiosk_version: broken, dgitl_kiosk_host_config: { name: 'Alt nume' } })
  assert.notEqual(status, 0)
  assert.match(said, /the previous config is back/)
  assert.deepEqual([installed(), read(CONFIG)], [VERSION, before])
})

test('a clerk who is already logged in can use the config, the metrics and the share, and others cannot', () => {
  run('useradd', 'clerk')
  const counter = { dgitl_kiosk_clerks: ['clerk'], dgitl_kiosk_group_config: { mode: 'counter' } }
  playWell(counter)
  // A session has only the groups that its account had at login.
  const tryAs = (user, script) =>
    run('setpriv', `--reuid=${user}`, '--regid=nogroup', '--clear-groups', 'sh', '-c', script)
  for (const script of [
    `cat ${CONFIG} ${KEY} /etc/dgitl-kiosk/terms.txt`,
    'touch /var/lib/dgitl-kiosk-metrics/new',
    'ls /mnt/dgitl_kiosk',
  ]) {
    assert.deepEqual(
      ['clerk', 'nobody'].map((user) => tryAs(user, script).status === 0),
      [true, false],
      script,
    )
  }
  assert.equal(playWell(counter).changed, 0)
})

test('that counter keeps print jobs and swap off its disk', () => {
  assert.match(read('/etc/cups/cupsd.conf'), /^PreserveJobFiles No$/m)
  assert.match(read('/etc/systemd/system/var-spool-cups.mount'), /^Type=tmpfs$/m)
  assert.equal(run('systemctl', 'is-enabled', 'swap.target').stdout, 'masked\n')
})

test('a newer version upgrades and asks for a restart at rest, and the older one rolls back', () => {
  const asked = read('/run/dgitl-kiosk-restart')
  playWell({ dgitl_kiosk_version: NEWER })
  assert.equal(installed(), NEWER)
  assert.notEqual(read('/run/dgitl-kiosk-restart'), asked)
  playWell()
  assert.equal(installed(), VERSION)
})

test('logs are collected, and the installed command reports on them', () => {
  cpSync('tests/support/released/audit.log', at('/var/lib/dgitl-kiosk/.config/dgitl-kiosk/logs/audit.log'))
  playWell({}, 'collect-logs.yml')
  const { status, stderr } = run('dgitl-kiosk', '--report', '2026-12', `${OFFICE}/logs`, '--out', OFFICE)
  assert.equal(status, 0, stderr)
  assert.match(read(`${OFFICE}/raport-2026-12.csv`), /^chiosc-1\.example;Vizite;ora 16;;2\r$/m)
})
