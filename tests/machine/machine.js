// A machine under QEMU: its power, its USB ports, and a root shell on its second serial port. Its network ends at this
// test's own loopback, where its SSH port is forwarded and the office's server listens.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { on, once } from 'node:events'
import { connect } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

export const SSH_PORT = 2222
export const PANEL = { width: 1920, height: 1080 }
/** Software emulation on a busy host is slow. */
const PATIENCE_MS = 600_000

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MS
  while (Date.now() < deadline) {
    const answer = await ask()
    if (answer) return answer
    await sleep(2000)
  }
  assert.fail(`Gave up waiting for ${what}`)
}

const BARE = ['-nodefaults', '-display', 'none', '-no-reboot', '-kernel', 'vmlinuz']
const KVM = ['-accel', 'kvm', '-cpu', 'host']
// While the machine works, its clock counts instructions. So on a slow or busy host no watchdog runs out too early.
const EMULATION = ['-accel', 'tcg', '-icount', 'shift=0', '-cpu', 'Nehalem']

/** Some virtual hosts have /dev/kvm and cannot run a guest with it. Given no disk, a kernel that runs soon panics. */
function kvmWorks(folder) {
  const args = [...BARE, ...KVM, '-m', '512', '-serial', 'stdio', '-append', 'console=ttyS0 panic=-1']
  const { stdout } = spawnSync('qemu-system-x86_64', args, { cwd: folder, timeout: 10_000, encoding: 'utf8' })
  return stdout.includes('Kernel panic')
}

const HARDWARE = [
  // With no built-in keyboard, every key comes from one that was plugged in.
  ['-machine', 'pc,i8042=off'],
  ['-m', '3072', '-initrd', 'initrd.img'],
  // The last four spare the emulated processor.
  ['-append', 'root=/dev/vda rw console=ttyS0 quiet mitigations=off norandmaps init_on_alloc=0 cryptomgr.notests'],
  ['-drive', 'file=disk.img,format=raw,if=virtio'],
  ['-nic', `user,model=virtio-net-pci,ipv6=off,hostfwd=tcp:127.0.0.1:${SSH_PORT}-:22`],
  ['-device', `VGA,id=screen,xres=${PANEL.width},yres=${PANEL.height}`],
  ['-device', 'qemu-xhci', '-device', 'usb-tablet'],
  ['-audiodev', 'wav,id=speaker,path=sound.wav', '-device', 'intel-hda', '-device', 'hda-output,audiodev=speaker'],
  ['-serial', 'file:console.log', '-serial', 'unix:shell,server,nowait', '-qmp', 'unix:control,server,nowait'],
].flat()

/** A line-by-line conversation on one of QEMU's sockets. */
async function open(path) {
  const socket = await until(path, () => {
    const trying = connect(path)
    return once(trying, 'connect').then(
      () => trying,
      () => undefined,
    )
  })
  const reader = createInterface(socket)
  socket.on('close', () => reader.emit('error', new Error('The machine has stopped, or tried to reboot')))
  reader.on('error', () => undefined)
  const lines = on(reader, 'line')
  return {
    send: (line) => socket.write(`${line}\n`),
    /** The lines up to the first that matches, and that one. */
    async readUntil(pattern) {
      const watch = setTimeout(() => socket.destroy(), PATIENCE_MS)
      const read = []
      try {
        do read.push((await lines.next()).value[0])
        while (!pattern.test(read.at(-1)))
        return read
      } finally {
        clearTimeout(watch)
      }
    },
  }
}

export class Machine {
  constructor(folder) {
    this.folder = folder
  }

  async powerOn() {
    this.processor ??= kvmWorks(this.folder) ? KVM : EMULATION
    const args = [...BARE, ...this.processor, ...HARDWARE]
    this.qemu = spawn('qemu-system-x86_64', args, { cwd: this.folder, stdio: ['ignore', 'inherit', 'inherit'] })
    this.exited = once(this.qemu, 'exit')
    await this.attach()
    await this.shell.readUntil(/shell-ready/)
  }

  async attach() {
    this.shell = await open(join(this.folder, 'shell'))
    this.control = await open(join(this.folder, 'control'))
    await this.ask('qmp_capabilities')
  }

  async cutPower() {
    this.qemu?.kill('SIGKILL')
    await this.exited
  }

  /** A command of QEMU's machine protocol. */
  async ask(execute, args = {}) {
    this.control.send(JSON.stringify({ execute, arguments: args }))
    const answer = JSON.parse((await this.control.readUntil(/^\{"(return|error)"/)).at(-1))
    assert.equal(answer.error?.desc, undefined)
    return answer.return
  }

  /** Runs a script as root. */
  async attempt(script) {
    this.shell.send(
      `sh -ec "$(echo ${Buffer.from(script).toString('base64')} | base64 -d)" </dev/null 2>&1; printf '\\nexit-status %s\\n' $?`,
    )
    const lines = await this.shell.readUntil(/^exit-status \d+$/)
    return { status: Number(lines.pop().split(' ')[1]), output: lines.join('\n').trim() }
  }

  async run(script) {
    const { status, output } = await this.attempt(script)
    assert.equal(status, 0, `${script}\n${output}`)
    return output
  }

  waitUntil(script) {
    return until(script, async () => (await this.attempt(script)).status === 0)
  }

  plugIn(driver, id, more = {}) {
    return this.ask('device_add', { driver, id, ...more })
  }

  /** Returns once X has opened it. */
  async plugInKeyboard(id) {
    await this.plugIn('usb-kbd', id)
    await this.waitUntil('readlink /proc/$(pgrep Xorg)/fd/* | grep -x "$(readlink -e /dev/input/by-id/*kbd)"')
  }

  async plugInStick(id, filename) {
    await this.ask('blockdev-add', { driver: 'file', 'node-name': id, filename })
    await this.plugIn('usb-storage', id, { drive: id })
  }

  pullOut(id) {
    return this.ask('device_del', { id })
  }
}
