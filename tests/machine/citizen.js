// What the steps have in common: a citizen's visit, and the app's process.
import { until } from './machine.js'

export const CITIZEN = { identifier: '1580312400122', password: 'Parola123!', name: 'Ștefan' }
export const SIGN_IN_PAGE = 'CNP sau CUI'
export const SIGNED_IN = 'Deconectare'
export const AUDIT_LOG = '/var/lib/dgitl-kiosk/.config/dgitl-kiosk/logs/audit.log'
export const MAIN = "$(pgrep --oldest --full '^/opt/dgitl-kiosk.*/dgitl-kiosk ')"
/** Time for something that must not happen to show itself. */
export const GRACE_MS = 10_000

export const mainProcess = (machine) => machine.run(`echo ${MAIN}`)

export async function signIn(person) {
  await person.touch(SIGN_IN_PAGE)
  await person.type(CITIZEN.identifier)
  await person.press('tab')
  await person.type(CITIZEN.password)
  await person.press('ret')
  await person.sees(SIGNED_IN)
}

export async function signOut({ machine, person }) {
  await person.touch(SIGNED_IN)
  await machine.waitUntil(`grep '"visit\\.[be]' ${AUDIT_LOG} | tail -n 1 | grep '"outcome":"logout"'`)
  await person.sees(SIGN_IN_PAGE)
}

export async function expectFreshKiosk({ machine, person }, oldProcess) {
  await until('a new main process', async () => ![oldProcess, ''].includes(await mainProcess(machine)))
  await machine.waitUntil('systemctl is-active dgitl-kiosk')
  await person.sees(SIGN_IN_PAGE)
  await person.doesNotSee(CITIZEN.name)
}
