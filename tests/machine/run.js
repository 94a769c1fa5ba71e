// Started by `npm run test:machine`. It stops at the first step that fails, since each builds on the one before.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { projectRoot } from '../../scripts/lib/process.js'
import { buildImage } from './image.js'
import { Machine } from './machine.js'
import { currentPackage, releasedPackage } from './packages.js'
import { Person } from './person.js'
import { STEPS } from './steps.js'

const results = join(projectRoot, 'test-results', 'machine')
rmSync(results, { recursive: true, force: true })
mkdirSync(results, { recursive: true })

const folder = mkdtempSync(join(tmpdir(), 'dgitl-machine-'))
const machine = new Machine(folder)
const person = new Person(machine, results)
process.on('SIGINT', () => process.exit(1)).on('SIGTERM', () => process.exit(1))
process.on('exit', () => {
  void machine.cutPower()
  rmSync(folder, { recursive: true, force: true })
})

buildImage(folder, { released: releasedPackage(), current: currentPackage(folder) })
await machine.powerOn()
console.log(`\nThe machine is up (${machine.processor[1]}). Each step's last screenshot goes to ${results}.`)
for (const [index, [name, step]] of Object.entries(STEPS).entries()) {
  const startedAtMs = Date.now()
  person.scene = `step-${index + 1}`
  try {
    await step({ machine, person })
  } catch (error) {
    console.error(`FAILED ${index + 1}: ${name}\n`, error)
    console.error((await machine.attempt('journalctl --boot --lines 60')).output)
    process.exit(1)
  }
  console.log(`ok ${index + 1}: ${name} (${Math.round((Date.now() - startedAtMs) / 1000)} s)`)
}
await machine.cutPower()
