// Started by `npm run test:machine`. It stops at the first step that fails, since each builds on the one before.
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot } from '../../scripts/lib/process.js'
import { buildImage } from './image.js'
import { LOCKED_STEPS, UNLOCKING_STEPS } from './kiosk-steps.js'
import { Machine } from './machine.js'
import { ROLL_OUT_STEPS, SERVER_RETURN_STEPS } from './office-steps.js'
import { Person } from './person.js'
import { Server } from './server.js'

const { DGITL_SCRATCH: folder, DGITL_BASE: base, DGITL_DEB, DGITL_RELEASED_DEB } = process.env
const STEPS = { ...ROLL_OUT_STEPS, ...LOCKED_STEPS, ...SERVER_RETURN_STEPS, ...UNLOCKING_STEPS }

const results = join(projectRoot, 'test-results', 'machine')
rmSync(results, { recursive: true, force: true })
mkdirSync(results, { recursive: true })
process.on('SIGINT', () => process.exit(1)).on('SIGTERM', () => process.exit(1))

const server = new Server(folder, base, DGITL_DEB)
const machine = new Machine(folder)
const person = new Person(machine, results)
buildImage(folder, { base, deb: DGITL_RELEASED_DEB, sshKey: server.sshKey })
await machine.powerOn()
console.log(`\nThe machine is up (${machine.processor[1]}). Each step's last screenshot goes to ${results}.`)
for (const [index, [name, step]] of Object.entries(STEPS).entries()) {
  const startedAtMs = Date.now()
  person.scene = `step-${index + 1}`
  try {
    await step({ machine, person, server })
  } catch (error) {
    console.error(`FAILED ${index + 1}: ${name}\n`, error)
    console.error((await machine.attempt('journalctl --boot --lines 60')).output)
    process.exit(1)
  }
  console.log(`ok ${index + 1}: ${name} (${Math.round((Date.now() - startedAtMs) / 1000)} s)`)
}
// The machine and Samba end with this process.
process.exit(0)
