// The role and the shared folder. The machine starts on the released package, not locked and with no share.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { expectFreshKiosk, GRACE_MS, MAIN, mainProcess, SIGN_IN_PAGE, signIn, signOut } from './citizen.js'
import { CLERK } from './image.js'
import { until } from './machine.js'
import { TERMINALS } from './server.js'

const MOUNT_POINT = '/mnt/dgitl_kiosk/share'
const JOURNALS = `${MOUNT_POINT}/journals`
const SERVED = '/srv/dgitl-kiosk/journals'
const IS_MOUNTED = `grep ' ${MOUNT_POINT} cifs ' /proc/mounts`

const shareCheckSays = (machine, verdict) =>
  machine.waitUntil(`grep 'check_ok{.*check="sharedFolder".* ${verdict}$' /var/lib/dgitl-kiosk-metrics/*.prom`)
const untilJournalIsServed = (server) =>
  until('a journal on the server', () => /^journal-\w+\.json$/m.test(server.run(`ls ${SERVED}`)))

/** As the app writes its journal. */
const writeAs = (user, folder, text) =>
  `runuser -u ${user} -- sh -ec 'echo ${text} >${folder}/trial.new; mv ${folder}/trial.new ${folder}/trial'`

async function expectNoShareWhileServerIsOff(machine) {
  assert.equal((await machine.attempt(IS_MOUNTED)).status, 1)
  assert.doesNotMatch(await machine.run('systemctl list-jobs'), /multi-user|remote-fs|dgitl-kiosk\.service/)
  await shareCheckSays(machine, 0)
  for (const user of ['dgitl-kiosk', CLERK]) {
    assert.match((await machine.attempt(writeAs(user, MOUNT_POINT, user))).output, /Permission denied/)
  }
  assert.equal(await machine.run(`ls -A ${MOUNT_POINT}`), '')
}

export const ROLL_OUT_STEPS = {
  async 'on the released package, a payment is left in doubt'({ machine, person }) {
    await person.sees(SIGN_IN_PAGE)
    await machine.plugInKeyboard('keyboard')
    await signIn(person)
    for (const phrase of ['Plătește taxe și', 'Continuă spre plată', 'Pe telefonul meu', 'Plătește 1.635,56']) {
      await person.touch(phrase)
    }
    await person.touch('Renunță la plată')
    await person.sees('Nu știm încă')
  },

  async 'a terminal that fails in the first batch leaves the next batch alone'({ server }) {
    const { status, said, changed } = await server.play({ dgitl_kiosk_version: '0.0.1' })
    assert.notEqual(status, 0)
    assert.match(said, /dgitl-kiosk_0\.0\.1_amd64\.deb/)
    assert.deepEqual(changed, { [TERMINALS[0]]: 0 })
  },

  async 'the role upgrades and locks over SSH, waits for the visit to end, and changes nothing the second time'(scene) {
    const { machine, person, server } = scene
    const { output } = await machine.attempt('dgitl-kiosk-setup check')
    for (const name of ['consoleKeys', 'consoles', 'powerKeys', 'sysrq', 'swap', 'timeZone', 'printSpool', 'sticks']) {
      assert.match(output, new RegExp(`^${name} off$`, 'm'))
    }
    await machine.run('amixer set Master mute')

    const before = await mainProcess(machine)
    let ended
    const playing = server.play().then((result) => (ended = result))
    // Each of the role's tasks has its own time limit.
    while ((await machine.attempt("pgrep --full 'setup restart --wai[t]'")).status !== 0) {
      assert.equal(ended?.said, undefined)
      await sleep(GRACE_MS)
    }
    await sleep(GRACE_MS)
    await signOut(scene)
    assert.equal(await mainProcess(machine), before)

    const { status, said, changed } = await playing
    assert.equal(status, 0, said)
    assert.equal(changed[TERMINALS[1]], 0, said)
    person.isPortrait = true
    await expectFreshKiosk(scene, before)
    const newest = await machine.run('readlink /opt/dgitl-kiosk-copies/current')
    assert.equal(await machine.run(`readlink /proc/${MAIN}/exe`), `${newest}/dgitl-kiosk`)
    await machine.run(`grep -F 'version="${server.version}"' /var/lib/dgitl-kiosk-metrics/*.prom`)
    await machine.run('dgitl-kiosk-setup check')
    assert.match(await machine.run('date +%Z'), /^EES?T$/)
  },

  async 'the new version still warns of that payment'(scene) {
    await signIn(scene.person)
    await scene.person.sees('plătit deja')
    await scene.person.touch('Plăți și dovezi')
    await scene.person.sees('Trimisă la plată')
    await signOut(scene)
  },

  async 'the journal is on the server and the key is not, and only the kiosk and the clerk can write there'(scene) {
    const { machine, server } = scene
    await machine.run(IS_MOUNTED)
    await shareCheckSays(machine, 1)
    await untilJournalIsServed(server)
    const key = await machine.run('cat /etc/dgitl-kiosk/journal.key')
    assert.equal(server.run('cat /etc/dgitl-kiosk-office/journal.key'), key)
    assert.equal((await machine.attempt(`grep -rF ${key} ${MOUNT_POINT}`)).status, 1)

    for (const user of ['dgitl-kiosk', CLERK]) {
      await machine.run(writeAs(user, JOURNALS, user))
      assert.equal(server.run(`cat ${SERVED}/trial`), user)
    }
    assert.match((await machine.attempt(writeAs('nobody', JOURNALS, 'nobody'))).output, /Permission denied/)
    // Nothing is cached, so what another terminal writes is seen at once.
    await machine.run(`cat ${JOURNALS}/trial`)
    server.run(`echo another >${SERVED}/trial`)
    assert.equal(await machine.run(`cat ${JOURNALS}/trial`), 'another')
  },

  async 'the mounted share comes back by itself when the server has been off'({ machine, server }) {
    server.switchOff()
    assert.notEqual((await machine.attempt(writeAs('dgitl-kiosk', JOURNALS, 'lost'))).status, 0)
    server.switchOn()
    await machine.waitUntil(writeAs('dgitl-kiosk', JOURNALS, 'back'))
    assert.equal(server.run(`cat ${SERVED}/trial`), 'back')
  },
}

export const SERVER_RETURN_STEPS = {
  async 'with the server off, the boot went on and the bare mount point is no share; it is mounted once the server is on'(
    scene,
  ) {
    const { machine, server } = scene
    await expectNoShareWhileServerIsOff(machine)
    server.run(`rm ${SERVED}/*`)
    server.switchOn()
    await machine.waitUntil(IS_MOUNTED)
    await untilJournalIsServed(server)
    await shareCheckSays(machine, 1)
  },
}
