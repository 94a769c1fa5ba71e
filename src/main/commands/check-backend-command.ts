import { BackendClient } from '../backend/client'
import { endpointOf } from '../backend/endpoint'
import { checkBackendFit } from '../backend/fit-check'
import { systemClock } from '../base/clock'
import { EXIT_CODES } from '../base/exit-codes'
import { loadConfig } from '../config/load'
import { describeReport } from './backend-report-text'
import { describeProblems } from './check-config-command'
import { print, readSecret, refuse } from './console'

const USAGE =
  'Name the test account by its CNP or CUI, its email, or both: dgitl-kiosk --check-backend 1234567890123 test@example.com\n' +
  'Its password is read from standard input or DGITL_SECRET: an argument would stay in the shell history.'
const NO_PASSWORD = 'No password came on standard input or in DGITL_SECRET.'

/** The report says all that the log would, and the terminal itself may be running and writing to that log. */
const NO_LOG = { record: () => undefined }

function namesOneAccount(identifiers: string[]) {
  const emails = identifiers.filter((identifier) => /^\S+@\S+$/.test(identifier))
  const taxIds = identifiers.filter((identifier) => /^\d{2,13}$/.test(identifier))
  const known = emails.length + taxIds.length
  return known > 0 && known === identifiers.length && emails.length <= 1 && taxIds.length <= 1
}

export async function checkBackend(operands: string[], configPath: string | undefined) {
  const identifiers = operands.map((operand) => operand.replace(/^RO(?=\d+$)/i, ''))
  if (!namesOneAccount(identifiers)) return refuse(USAGE)

  const loaded = loadConfig(configPath)
  if (loaded.problems.length > 0) return refuse(describeProblems(loaded.problems))
  const endpoint = endpointOf(loaded)
  if (!endpoint) {
    return refuse(
      'There is no backend to check: this terminal runs the embedded sandbox. Give a config that has backend.url with --config.',
    )
  }

  const read = await readSecret(['Password of the test account: '], NO_PASSWORD)
  if ('refusal' in read) return refuse(read.refusal)
  const password = read.secret
  if (!password) return refuse(NO_PASSWORD)

  print(`Checking ${new URL(endpoint.url).origin}`)
  const client = new BackendClient(Promise.resolve(endpoint), systemClock, NO_LOG)
  const report = await checkBackendFit(client, loaded.config, { identifiers, password }, new AbortController().signal)
  const { lines, problemCount } = describeReport(report)
  for (const line of lines) print(line)
  return problemCount === 0 ? EXIT_CODES.ok : EXIT_CODES.backendUnfit
}
