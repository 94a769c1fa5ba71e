// The terminal's metrics, and Prometheus's text format for them. docs/monitoring.md lists them for administrators.

const PREFIX = 'dgitl_kiosk_'

/** A name that ends in `_total` is a counter. The others are gauges. */
export const METRICS = {
  info: 'Always 1. The labels give the version and the mode.',
  written_time_seconds: 'When this file was written.',
  start_time_seconds: 'When the app started.',
  process_id: 'The main process of the app.',
  in_service: '1 if people can use the terminal.',
  out_of_service: '1 for the reason why people cannot use the terminal.',
  backend_up: '1 if the backend answered the latest check.',
  backend_latency_seconds: 'How long that answer took.',
  check_ok: '1 if the self-check passed when it last ran.',
  check_time_seconds: 'When the self-check last ran.',
  clock_offset_seconds: 'How far the clock is from the clock of the backend, either way.',
  disk_free_bytes: 'Free space on the disk that holds the profile.',
  payments_under_way: 'Payments that have started and not ended.',
  visits_total: 'Visits begun.',
  filings_total: 'Attempts to file a form, by outcome.',
  payments_total: 'Payments, by outcome.',
  page_faults_total: 'Times that a page crashed, hung or did not load.',
  crashes_total: 'Runs that ended without stopping properly: a crash, a kill or a power cut.',
} as const

export type MetricName = keyof typeof METRICS
export type Labels = Record<string, string>

export interface Sample {
  name: MetricName
  labels: Labels
  value: number
}

export const sample = (name: MetricName, value: number | boolean, labels: Labels = {}): Sample => ({
  name,
  labels,
  value: Number(value),
})

const isMetricName = (name: string): name is MetricName => Object.hasOwn(METRICS, name)

/** One character that an exporter refuses would cost the whole file. */
const quoted = (text: string) =>
  `"${text
    .toWellFormed()
    .replace(/\p{Cc}/gu, ' ')
    .replace(/["\\]/g, '\\$&')}"`

export function formatMetrics(terminal: string, samples: Sample[]): string {
  const lines = Object.entries(METRICS).flatMap(([name, help]) => {
    const rows = samples
      .filter((one) => one.name === name)
      .map(({ labels, value }) => {
        const pairs = Object.entries({ terminal, ...labels }).map(([label, text]) => `${label}=${quoted(text)}`)
        return `${PREFIX}${name}{${pairs.join(',')}} ${value}`
      })
    const type = name.endsWith('_total') ? 'counter' : 'gauge'
    return rows.length === 0 ? [] : [`# HELP ${PREFIX}${name} ${help}`, `# TYPE ${PREFIX}${name} ${type}`, ...rows]
  })
  return `${lines.join('\n')}\n`
}

/** Reads what `formatMetrics` wrote, and leaves out any other line. */
export function parseMetrics(text: string): Sample[] {
  const rows = text.matchAll(new RegExp(`^${PREFIX}(\\w+)\\{(.*)\\} (\\S+)$`, 'gm'))
  return [...rows].flatMap(([, name = '', pairs = '', value]) => {
    if (!isMetricName(name) || !Number.isFinite(Number(value))) return []
    const labels: Labels = {}
    for (const [, label = '', escaped = ''] of pairs.matchAll(/(\w+)="((?:[^"\\]|\\.)*)"/g)) {
      labels[label] = escaped.replace(/\\(.)/g, '$1')
    }
    return [sample(name, Number(value), labels)]
  })
}

/** The first sample of this name that has all of `labels`. */
export const findSample = (samples: Sample[], name: MetricName, labels: Labels = {}) =>
  samples.find((one) => one.name === name && Object.entries(labels).every(([key, text]) => one.labels[key] === text))
