// The locked kiosk. Each step starts where the one before it left off, with the kiosk at rest.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { STAFF_PIN } from '../support/staff-pin.js'
import { AUDIT_LOG, CITIZEN, expectFreshKiosk, GRACE_MS, mainProcess, SIGN_IN_PAGE, signIn } from './citizen.js'
import { buildStick } from './image.js'
import { until } from './machine.js'

const LOCK = 'dgitl-kiosk-setup lock --rotate left'

/** Nothing listens there, so a job stays in the spool. */
const printToDeadPrinter = (text) => `lpadmin -p kiosk -E -v socket://127.0.0.1:9101; echo ${text} | lp -d kiosk -o raw`

const activeConsole = (machine) => machine.run('cat /sys/class/tty/tty0/active')

/** The loudest sample that the sound card has played since the recording was `fromByte` long. */
function loudest(path, fromByte) {
  const samples = readFileSync(path).subarray(fromByte)
  let peak = 0
  for (let at = 0; at + 1 < samples.length; at += 2) peak = Math.max(peak, Math.abs(samples.readInt16LE(at)))
  return peak
}

/** Prints to a printer that is off, cuts the power, searches the disk, and switches the machine on again. */
async function expectPowerCutToLeaveNoPrintJob(machine) {
  const [printed, kept] = [randomBytes(16).toString('hex'), randomBytes(16).toString('hex')]
  await machine.run(`${printToDeadPrinter(printed)}
    grep -r ${printed} /var/spool/cups; echo ${kept} >/root/kept; sync`)
  await machine.cutPower()
  const isOnDisk = (text) => spawnSync('grep', ['-qaF', text, join(machine.folder, 'disk.img')]).status === 0
  assert.deepEqual([kept, printed].map(isOnDisk), [true, false])
  await machine.powerOn()
}

export const LOCKED_STEPS = {
  async 'no key of a keyboard that is plugged in later leaves the kiosk'({ machine, person }) {
    const before = await mainProcess(machine)
    await machine.pullOut('keyboard')
    await machine.waitUntil('! grep -q "USB Keyboard" /proc/bus/input/devices')
    await machine.plugInKeyboard('later-keyboard')
    const chords = ['ctrl-alt-f2', 'ctrl-alt-f1', 'alt-f2', 'alt-f4', 'ctrl-alt-backspace', 'alt-print-b']
    for (const chord of [...chords, ...Array(8).fill('ctrl-alt-delete')]) await person.press(chord)
    await machine.ask('system_powerdown')
    await sleep(GRACE_MS)
    assert.equal(await activeConsole(machine), 'tty7')
    assert.equal(await mainProcess(machine), before)
    await person.sees(SIGN_IN_PAGE)
  },

  // This also shows that the keyboard of the step before works.
  async 'the staff panel says which protections are in force'({ machine, person }) {
    await person.press('ctrl-shift-p')
    await person.sees('Acces pentru personal')
    await person.type(STAFF_PIN)
    await person.press('ret')
    await person.sees('Toate sunt active')
    await machine.run('sysctl kernel.sysrq=1')
    await person.touch('Verifică din nou')
    await person.sees('blocată NU')
    assert.equal(await machine.run(LOCK), 'changed: SysRq is off')
    await person.touch('Ieși din panou')
    await person.sees(SIGN_IN_PAGE)
  },

  async 'no pointer shows'({ person }) {
    const pictures = []
    // Both are in the page's empty margin.
    for (const y of [700, 900]) {
      await person.point({ x: 5, y })
      await sleep(3000)
      pictures.push(execFileSync('convert', [await person.screenshot(), '-crop', '28x400+0+600', 'rgb:-']))
    }
    assert.ok(pictures[0].equals(pictures[1]))
  },

  async 'a stick is mounted read-only, and nothing of it stays when it is pulled out'({ machine }) {
    const image = buildStick(machine.folder, 'Adeverință.pdf', 'text de probă')
    const before = readFileSync(image)
    await machine.plugInStick('stick', image)
    await machine.waitUntil('grep /media/kiosk/ /proc/mounts')
    assert.match(await machine.run('grep /media/kiosk/ /proc/mounts'), / ro,nosuid,nodev,noexec,/)
    assert.equal(await machine.run('runuser -u dgitl-kiosk -- cat /media/kiosk/*/Adeverință.pdf'), 'text de probă')

    // It is pulled out with a file open.
    await machine.run('cd /media/kiosk/*/; sleep 600 <Adeverință.pdf >/dev/null 2>&1 &')
    await machine.pullOut('stick')
    await machine.waitUntil('! grep /media/kiosk/ /proc/mounts && test -z "$(ls -A /media/kiosk)"')
    assert.equal(await machine.run('systemctl list-units --failed --no-legend "dgitl*"'), '')
    assert.ok(readFileSync(image).equals(before))
  },

  async 'speech comes out of the sound card'({ machine, person }) {
    const recording = join(machine.folder, 'sound.wav')
    const HEADER_BYTES = 44
    const fromByte = Math.max(HEADER_BYTES, statSync(recording).size)
    await person.press('f2')
    await until('speech', () => loudest(recording, fromByte) > 1000)
    await person.press('f2')
  },

  async 'a frozen main process is restarted, and the visit is gone from the screen'(scene) {
    await signIn(scene.person)
    await scene.person.sees(CITIZEN.name)
    const frozen = await mainProcess(scene.machine)
    await scene.machine.run(`kill -STOP ${frozen}`)
    await expectFreshKiosk(scene, frozen)
    await scene.machine.run("journalctl --boot --unit dgitl-kiosk | grep 'Watchdog timeout'")
  },

  async 'the checks notice a silent card and an unturned screen, and locking starts a kiosk that has failed'(scene) {
    const { machine } = scene
    const check = async (prefix = '') => (await machine.attempt(`${prefix} /usr/sbin/dgitl-kiosk-setup check`)).output
    assert.match(await check(), /^sound ok\nscreen ok$/m)
    // This user may not open the card, and so cannot know how it is set.
    assert.match(await check('runuser -u nobody --'), /^sound off$/m)

    await machine.run('mv /usr/bin/xrandr /root; systemctl restart dgitl-kiosk; mv /root/xrandr /usr/bin')
    await machine.run('amixer set Master mute')
    assert.match(await check(), /^sound off\nscreen off$/m)

    // A frozen app does not stop in time, which leaves its unit failed.
    const frozen = await mainProcess(machine)
    await machine.run(`kill -STOP ${frozen}; systemctl stop dgitl-kiosk; systemctl is-failed dgitl-kiosk`)
    assert.equal(await machine.run(LOCK), 'changed: the kiosk is started')
    await expectFreshKiosk(scene, frozen)
    await machine.run('dgitl-kiosk-setup check')
  },

  async 'a power cut in mid-visit leaves no visit and no print job, and the machine comes back locked'(scene) {
    const { machine, person } = scene
    await signIn(person)
    // The step after this one looks at a boot without the server.
    scene.server.switchOff()
    await expectPowerCutToLeaveNoPrintJob(machine)
    await expectFreshKiosk(scene, '')
    await machine.run('dgitl-kiosk-setup check')
    assert.equal(await machine.run('lpstat -W all -o'), '')
  },
}

export const UNLOCKING_STEPS = {
  async 'unlocking gives the machine back, and it can be locked again'(scene) {
    const { machine, person } = scene
    // An administrator may have masked this console, which must not stop the rest from being undone.
    await machine.run('systemctl mask getty@tty1; dgitl-kiosk-setup unlock; systemctl unmask getty@tty1')
    await machine.run('systemctl is-active cups; dgitl-kiosk-setup lock; dgitl-kiosk-setup unlock')
    await machine.run(`tail -n 1 ${AUDIT_LOG} | grep terminal.stopped`)
    person.isPortrait = false
    await machine.waitUntil('grep -a "kiosk login:" /dev/vcs')
    assert.doesNotMatch(await machine.run('dgitl-kiosk-setup check | grep -v "^clock\\|^sound"'), / ok$/m)
    await machine.run('grep ^/swap /proc/swaps; systemctl is-active cups; test "$(date +%Z)" = UTC')

    await machine.run('mv /usr/bin/xinit /root')
    assert.match((await machine.attempt('dgitl-kiosk-setup lock')).output, /There is no xinit/)
    await machine.run('mv /root/xinit /usr/bin')

    // As the Ansible role does on a bare machine: the restart is asked for while X is still starting.
    await machine.run('dgitl-kiosk-setup lock; until pgrep Xorg; do sleep 0.2; done; dgitl-kiosk-setup restart --wait')
    await expectFreshKiosk(scene, '')
    await machine.run('dgitl-kiosk-setup check')
    await machine.waitUntil('dgitl-kiosk --status | grep -x "In service."')
  },

  async 'a counter keeps its consoles, and keeps print jobs and swap off its disk'({ machine }) {
    await machine.run('dgitl-kiosk-setup unlock; systemctl disable dgitl-kiosk; grep ^/swap /proc/swaps')
    await machine.run(printToDeadPrinter('earlier'))
    assert.match(await machine.run('dgitl-kiosk-setup counter'), /^changed: swap is off$/m)
    assert.equal(await machine.run('dgitl-kiosk-setup counter'), 'Nothing to change.')
    assert.equal(await machine.run('lpstat -W all -o'), '')
    await expectPowerCutToLeaveNoPrintJob(machine)
    await machine.waitUntil('grep -a "kiosk login:" /dev/vcs')
    assert.equal(await machine.run('lpstat -W all -o; sed 1d /proc/swaps'), '')
  },
}
