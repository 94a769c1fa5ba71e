import { existsSync } from 'node:fs'
import type { OutOfServiceReason } from '../base/audit-events'
import { EXIT_CODES } from '../base/exit-codes'
import { errorCode } from '../base/failures'
import { loadConfig } from '../config/load'
import { print } from './console'
import { healthFileOf, HEARTBEAT_MS, readHealthFile } from '../health/health-file'
import { findSample, type MetricName, type Sample } from '../health/metrics'

/** The Debian package's kiosk runs as a user of its own, and not as whoever asks. */
const KIOSK_SERVICE_PROFILE = '/var/lib/dgitl-kiosk/.config/dgitl-kiosk'
const SILENT_AFTER_SECONDS = (4 * HEARTBEAT_MS) / 1000

const REASONS: Record<OutOfServiceReason, string> = {
  stopped: 'the app was stopped',
  config: 'its config cannot be used; run dgitl-kiosk --check-config',
  page: 'its page is not on show yet, or keeps failing',
  closed: 'staff closed it from the staff panel',
  unreachable: 'the backend does not answer',
}

function isRunning(processId: number) {
  try {
    return processId > 0 && process.kill(processId, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** `printerEmpty` becomes "printer empty". */
const inWords = (finding = '') => finding.replace(/[A-Z]/g, ' $&').replaceAll('-', ' ').toLowerCase()

/** What the health file says, for a person to read. */
export function describeHealth(samples: Sample[], nowMs: number): { lines: string[]; exitCode: number } {
  const valueOf = (name: MetricName) => findSample(samples, name)?.value
  const all = (name: MetricName) => samples.filter((one) => one.name === name)
  const counts = (name: MetricName, label: string) =>
    all(name)
      .map(({ labels, value }) => `${value} ${inWords(labels[label])}`)
      .join(', ')

  const { terminal, version, mode } = findSample(samples, 'info')?.labels ?? {}
  const heading = `${terminal}: dgitl-kiosk ${version}, ${mode}`
  const ageSeconds = Math.round(nowMs / 1000 - (valueOf('written_time_seconds') ?? 0))
  const [reason, why] =
    Object.entries(REASONS).find(([one]) => findSample(samples, 'out_of_service', { reason: one })?.value) ?? []
  if (reason === 'stopped' || ageSeconds > SILENT_AFTER_SECONDS || !isRunning(valueOf('process_id') ?? 0)) {
    const cause = reason === 'stopped' ? why : 'the app has crashed or hangs, or cannot write its health file'
    const lines = [heading, `Not running: ${cause}. It was last heard of ${ageSeconds} seconds ago.`]
    return { lines, exitCode: EXIT_CODES.notRunning }
  }

  const latency = valueOf('backend_latency_seconds')
  const silence = valueOf('backend_up') === undefined ? 'not checked yet' : 'does not answer'
  const checks = all('check_ok')
  const lines = [
    heading,
    why ? `Out of service: ${why}.` : 'In service.',
    `Backend: ${latency === undefined ? silence : `answers in ${Math.round(latency * 1000)} ms`}`,
    `Self-checks:${checks.length === 0 ? ' none has run yet' : ''}`,
    ...checks.map(({ labels: { check = '', finding }, value }) => {
      const checkedAt = findSample(samples, 'check_time_seconds', { check })?.value ?? 0
      const age = `${Math.round(nowMs / 1000 - checkedAt)} s ago`
      return `  ${check.padEnd(13)}${value ? 'ok' : `FAILED: ${inWords(finding)}`} (${age})`
    }),
    `Visits: ${valueOf('visits_total')}`,
    `Filings: ${counts('filings_total', 'outcome')}`,
    `Payments: ${counts('payments_total', 'outcome')}`,
    `Page faults: ${counts('page_faults_total', 'fault')}`,
    `Crashes and power cuts: ${valueOf('crashes_total')}`,
  ]
  const isWell = !reason && checks.every(({ value }) => value === 1)
  return { lines, exitCode: isWell ? EXIT_CODES.ok : EXIT_CODES.needsAttention }
}

export async function printStatus(configPath: string | undefined, profileFolder: string) {
  const loaded = loadConfig(configPath)
  const own = healthFileOf(loaded, profileFolder)
  const path = [own, healthFileOf(loaded, KIOSK_SERVICE_PROFILE)].find((one) => existsSync(one)) ?? own
  const samples = await readHealthFile(path).catch(() => [])
  if (!findSample(samples, 'info')) {
    print(`Not known to be running: there is no health file that this user can read at ${path}.`)
    return EXIT_CODES.notRunning
  }
  const { lines, exitCode } = describeHealth(samples, Date.now())
  print(lines.join('\n'))
  return exitCode
}
