// The sandbox as a process: started by the app as a utility process, or alone by `npm run sandbox`.
/// <reference types="electron" />
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { parseJson } from './http/wire'
import { type Sandbox, startSandbox } from './server'
import { calendar } from './store/records'

const HELP = `A stand-in for the directorate's backend and card gateway, on 127.0.0.1.

Usage: npm run sandbox -- [options]

  --data <dir>  Where its database is kept (default: .sandbox)
  --port <n>    The backend's port (default: the last one used, or any free one)
  --calendar    Let discounts and late charges follow today's date
  --days <json> With --calendar, the office's own dueDates and discountUntil
  --help        Show this text`

const demo = z.object({
  accounts: z.array(z.object({ label: z.string(), identifier: z.string(), email: z.string(), password: z.string() })),
})

function readDays(json: string) {
  const days = calendar.safeParse(parseJson(json))
  if (!days.success) throw new Error(`--days takes JSON such as {"discountUntil":"2027-06-30"}, not ${json}`)
  return days.data
}

function readOptions() {
  const { values } = parseArgs({
    options: {
      data: { type: 'string', default: '.sandbox' },
      port: { type: 'string' },
      calendar: { type: 'boolean' },
      days: { type: 'string', default: '{}' },
      help: { type: 'boolean' },
    },
  })
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) <= 65_535)) {
    throw new Error(`--port takes a number from 0 to 65535, not "${values.port}"`)
  }
  return {
    help: values.help,
    dataDir: values.data,
    port: values.port === undefined ? undefined : Number(values.port),
    calendar: values.calendar ? readDays(values.days) : undefined,
  }
}

async function printGuide({ url, gatewayOrigin }: Sandbox) {
  const { accounts } = demo.parse(await (await fetch(`${url}/sandbox/demo`)).json())
  console.log('\nDemo accounts (CNP or CUI, email, password):')
  for (const { label, identifier, email, password } of accounts) {
    console.log(`  ${label.padEnd(23)}${identifier.padEnd(15)}${email.padEnd(30)}${password}`)
  }
  const config = { mode: 'kiosk', locked: false, backend: { url }, payments: { gatewayOrigins: [gatewayOrigin] } }
  console.log(`\nA terminal config for this sandbox:\n${JSON.stringify(config, null, 2)}`)
}

async function main() {
  const { help, ...options } = readOptions()
  if (help) return console.log(HELP)

  const sandbox = await startSandbox(options)
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void sandbox.close().then(() => process.exit()))

  const ready = { url: sandbox.url, gatewayOrigin: sandbox.gatewayOrigin }
  // Electron's types promise a parent port that only a utility process has.
  process.parentPort?.postMessage(ready)
  console.log(JSON.stringify(ready))
  await printGuide(sandbox)
}

main().catch((error: unknown) => {
  console.error(`The sandbox could not start: ${error instanceof Error ? error.message : String(error)}`)
  process.exit(1)
})
