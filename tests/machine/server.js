// The office's server: a second Debian 13, with Ansible and Samba. It shares this test's own loopback, the machine's only peer.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { mountOverlay } from '../deploy/overlay.js'
import { ADMINISTRATOR, CLERK, CONFIG } from './image.js'
import { SSH_PORT } from './machine.js'

const OFFICE = '/root/office'
/** Two names for the one machine, so that it is in the first batch and again in the second. */
export const TERMINALS = ['first', 'second']

export class Server {
  constructor(folder, base, deb) {
    this.system = mountOverlay(folder, base)
    this.version = execFileSync('dpkg-deb', ['--field', deb, 'Version'], { encoding: 'utf8' }).trim()
    cpSync('deploy/ansible', this.system.at(OFFICE), { recursive: true })
    cpSync(deb, this.system.at(`${OFFICE}/packages/dgitl-kiosk_${this.version}_amd64.deb`))
    this.run(`ip link set lo up; hostname localhost; ssh-keygen -q -t ed25519 -N '' -f /root/.ssh/id_ed25519`)
    this.sshKey = readFileSync(this.system.at('/root/.ssh/id_ed25519.pub'), 'utf8')
    // With Debian's own settings, as its package leaves it. There is no systemd here to start it.
    this.startSamba()
  }

  run(script) {
    const { status, stdout, stderr } = this.system.run('sh', '-ec', script)
    assert.equal(status, 0, `${script}\n${stdout}${stderr}`)
    return stdout.trim()
  }

  startSamba() {
    this.run('mkdir -p /run/samba')
    this.samba = this.system.start('smbd', '--foreground', '--no-process-group')
  }

  /** Like a machine without power, it neither answers nor refuses. */
  switchOff() {
    this.run(
      `nft 'table inet off { chain smb { type filter hook input priority 0; tcp dport 445 drop; tcp sport 445 drop; }; }'`,
    )
    process.kill(-this.samba.pid, 'SIGKILL')
  }

  switchOn() {
    this.run('rm -r /run/samba; nft delete table inet off')
    this.startSamba()
  }

  /** Runs terminals.yml over SSH. `first` holds variables for the first terminal alone. */
  async play(first = {}) {
    const vars = {
      ...{ ansible_host: '127.0.0.1', ansible_port: SSH_PORT, ansible_user: ADMINISTRATOR, ansible_timeout: 300 },
      ansible_ssh_common_args: '-o StrictHostKeyChecking=accept-new',
      ansible_python_interpreter: '/usr/bin/python3',
      dgitl_kiosk_version: this.version,
      dgitl_kiosk_update_apt: false,
      dgitl_kiosk_config: CONFIG,
      dgitl_kiosk_lock_options: ['--rotate', 'left'],
      dgitl_kiosk_clerks: [CLERK],
      // By default a terminal on the sandbox has none.
      dgitl_kiosk_share: true,
    }
    const hosts = { [TERMINALS[0]]: first, [TERMINALS[1]]: {} }
    writeFileSync(this.system.at(`${OFFICE}/inventory.yml`), JSON.stringify({ terminals: { vars, hosts } }))
    const script = `cd ${OFFICE} && ANSIBLE_LOG_PATH=ansible.log ansible-playbook -i inventory.yml terminals.yml 2>&1`
    const playbook = this.system.start('sh', '-c', script)
    const [said, [status]] = await Promise.all([text(playbook.stdout), once(playbook, 'exit')])
    const recap = said.matchAll(/^(\w+) +: ok=\d+ +changed=(\d+)/gm)
    return { status, said, changed: Object.fromEntries([...recap].map(([, host, count]) => [host, Number(count)])) }
  }
}
