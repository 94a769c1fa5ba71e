// Main without a window, for integration tests: the real gate, visits and backend client, over HTTP to the sandbox.
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest'
import { systemClock } from '../../src/main/base/clock.ts'
import { createGate } from '../../src/main/bridge/gate.ts'
import { attachmentHandlers } from '../../src/main/bridge/handlers/attachments.ts'
import { sendingHandlers } from '../../src/main/bridge/handlers/sending.ts'
import { sessionHandlers } from '../../src/main/bridge/handlers/session.ts'
import { visitHandlers } from '../../src/main/bridge/handlers/visit.ts'
import { createServices } from '../../src/main/bridge/services.ts'
import { createDevices } from '../../src/main/devices/index.ts'
import { loadConfig } from '../../src/main/config/load.ts'
import { startSandbox } from '../../src/sandbox/server.ts'
import { inProcessConverter } from './converter.js'
import { renderPlainSlip } from './slips.js'
import { sandboxControl } from 'dgitl-kiosk/testing/sandbox'

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dgitl-test-'))
  // Main stops only with its process, so a log line or a stored file may land while the folder is being removed.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** A new profile with the journal as the disk has it at this moment, for a start after a power cut. */
export function profileAfterPowerCut({ profileFolder }) {
  const [journal, copy] = [join(profileFolder, 'payments.json'), scratchFolder()]
  if (existsSync(journal)) cpSync(journal, join(copy, 'payments.json'))
  return copy
}

/** One sandbox for the file, reset before each test. The object gets `url`, `gatewayOrigin` and the control API. */
export function useSandbox() {
  const sandbox = {}
  const dataDir = mkdtempSync(join(tmpdir(), 'dgitl-sandbox-'))
  beforeAll(async () => {
    const server = await startSandbox({ dataDir })
    Object.assign(sandbox, server, sandboxControl(server.url))
  })
  beforeEach(() => sandbox.reset())
  afterAll(async () => {
    await sandbox.close()
    rmSync(dataDir, { recursive: true, force: true })
  })
  return sandbox
}

/** `handlers(services)` gives the areas under test. Pass the same `profileFolder` again to stand for a restart. */
export async function startMain(sandbox, options = {}) {
  const { config = {}, handlers = () => ({}), profileFolder = scratchFolder(), ...surroundings } = options
  const configPath = join(profileFolder, 'terminal.json')
  const backend = { url: sandbox.url, ...config.backend }
  const payments = { gatewayOrigins: [sandbox.gatewayOrigin], ...config.payments }
  writeFileSync(configPath, JSON.stringify({ mode: 'kiosk', ...config, backend, payments }))
  const loaded = loadConfig(configPath)
  expect(loaded.problems).toEqual([])

  const events = []
  const services = createServices({
    loaded,
    profileFolder,
    audit: { record: (event, fields) => events.push({ event, ...fields }) },
    clock: systemClock,
    devices: createDevices(loaded.config, profileFolder),
    converter: inProcessConverter,
    renderSlip: renderPlainSlip,
    keyring: { isReal: () => false },
    sandbox: Promise.resolve(undefined),
    ...surroundings,
  })
  const { visits } = services
  visits.on('ended', () => queueMicrotask(() => visits.openNext()))
  onTestFinished(() => visits.current.close())
  await services.restored

  const common = {
    ...sendingHandlers(),
    ...sessionHandlers(services),
    ...visitHandlers(services),
    ...attachmentHandlers(services),
  }
  const gate = createGate({ ...common, ...handlers(services) }, services)
  const call = (name, input = {}, side) => gate(name, input, side)

  /** The value of a call that must work. */
  async function value(name, input) {
    const result = await call(name, input)
    expect(result.failure, name).toBeUndefined()
    return result.value
  }
  const signIn = ({ identifier, password }, remember = false) =>
    value('session.signIn', { by: 'taxId', identifier, password, remember })

  /** Calls an action that is held back as a possible duplicate, agrees to repeat it, and calls it again. */
  async function insist(name, input) {
    const { failure } = await call(name, input)
    expect(failure?.kind, name).toBe('held-back')
    await value('sending.repeat', failure.earlier)
    return call(name, input)
  }

  return { ...services, insist, events, call, value, signIn }
}
