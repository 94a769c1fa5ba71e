// Chooses scanimage's arguments from what the device says it offers. Left alone, most scan US Letter in black and white.
import { ok, type Result } from '../../shared/result'

export interface ScanSettings {
  resolutionDpi?: number
  /** One of the device's own modes, such as `Gray`. */
  mode?: string
  /** The device's name for its feeder, among its `--source` values. */
  feeder?: string
  /** Whether the feeder gives both sides of each sheet. */
  duplex?: boolean
}

/** How to scan from the glass or from the feeder. */
export interface ScanPlan {
  feed: 'glass' | 'feeder'
  args: string[]
  isDuplex: boolean
}

/** The options that can be set now, each with its allowed values: a list, or one range such as `0..297.18mm`. */
type Options = Map<string, string[]>

/** Gives what `scanimage -A` prints once `args` have been applied. */
type Describe = (args: string[]) => Promise<Result<string>>

const DEFAULT_RESOLUTION_DPI = 200
const A4_MM = { width: 210, height: 297 }
const OPTION_LINE = /^ {1,6}(-[\w-]+)(?:\[=\((.*?)\)\]| (.*?)) \[(.*)\]$/gm
const CANNOT_BE_SET = /\b(inactive|read-only|hardware)\b/

const GLASS = /flatbed|document table|platen|^normal$/i
const FEEDER = /\badf|feeder|duplex/i
const BOTH_SIDES = /duplex/i
/** In order of preference. */
const MODES = [/^colou?r$/i, /^(?!.*(lineart|halftone)).*colou?r/i, /^(true )?gr[ae]y$/i]
/** Where the source does not say it, one of these options turns on the second side. */
const DUPLEX_SWITCHES = [
  { option: '--duplex', value: 'yes' },
  { option: '--duplex', value: 'both' },
  { option: '--adf-mode', value: 'Duplex' },
  { option: '--ScanMode', value: 'Duplex' },
]

function parseOptions(description: string): Options {
  const lines = [...description.matchAll(OPTION_LINE)].filter(([, , , , state = '']) => !CANNOT_BE_SET.test(state))
  return new Map(lines.map(([, name = '', yesOrNo, values]) => [name, (yesOrNo ?? values ?? '').split('|')]))
}

/** As much of the length as the option's range allows. Undefined if there is no such option in millimetres. */
function lengthWithin(options: Options, name: string, wantedMm: number): number | undefined {
  const mostMm = /\.\.([\d.]+)mm/.exec(options.get(name)?.at(-1) ?? '')?.[1]
  return mostMm === undefined ? undefined : Math.min(wantedMm, Number(mostMm))
}

const setting = (name: string, value: string | number | undefined): string[] =>
  value === undefined ? [] : name.startsWith('--') ? [`${name}=${value}`] : [name, String(value)]

function chooseFeeder(sources: string[], { feeder, duplex }: ScanSettings) {
  const feeders = sources.filter((source) => FEEDER.test(source) && !/\bback\b/i.test(source))
  return feeder ?? feeders.find((source) => BOTH_SIDES.test(source) === (duplex ?? true)) ?? feeders[0]
}

/** Each step can change what the next is offered: a feeder scans as far as `--page-height`, and no further. */
async function plan(feed: ScanPlan['feed'], source: string | undefined, settings: ScanSettings, describe: Describe) {
  const chosen: ScanPlan = { feed, args: setting('--source', source), isDuplex: false }

  function modeAndSides(options: Options) {
    const modes = options.get('--mode') ?? []
    const mode = settings.mode ?? MODES.flatMap((wanted) => modes.filter((name) => wanted.test(name)))[0]
    const duplexSwitch =
      feed === 'feeder' && settings.duplex !== false
        ? DUPLEX_SWITCHES.find(({ option, value }) => options.get(option)?.includes(value))
        : undefined
    chosen.isDuplex = feed === 'feeder' && (BOTH_SIDES.test(source ?? '') || Boolean(duplexSwitch ?? settings.duplex))
    return [
      ...setting('--mode', mode),
      ...(duplexSwitch ? setting(duplexSwitch.option, duplexSwitch.value) : []),
      ...setting('--page-width', lengthWithin(options, '--page-width', A4_MM.width)),
      ...setting('--page-height', lengthWithin(options, '--page-height', A4_MM.height)),
    ]
  }

  function picture(options: Options) {
    const { resolutionDpi = DEFAULT_RESOLUTION_DPI } = settings
    const listedDpi = (options.get('--resolution') ?? []).filter((dpi) => !dpi.includes('..')).map(parseFloat)
    const dpi = listedDpi.sort((a, b) => a - b).find((listed) => listed >= resolutionDpi) ?? resolutionDpi
    return [
      // JPEG takes 8 bits a colour.
      ...setting('--depth', options.get('--depth')?.find((bits) => /^8(bit)?\b/.test(bits)) && 8),
      ...setting('--resolution', options.has('--resolution') ? dpi : undefined),
      ...setting('-x', lengthWithin(options, '-x', A4_MM.width)),
      ...setting('-y', lengthWithin(options, '-y', A4_MM.height)),
    ]
  }

  for (const step of [modeAndSides, picture]) {
    const description = await describe(chosen.args)
    if (!description.ok) return description
    chosen.args.push(...step(parseOptions(description.value)))
  }
  return ok(chosen)
}

/** A plan for the glass, for the feeder, or for both, in that order. */
export async function planScans(settings: ScanSettings, describe: Describe): Promise<Result<ScanPlan[]>> {
  const description = await describe([])
  if (!description.ok) return description
  const sources = parseOptions(description.value).get('--source') ?? []
  const feeder = chooseFeeder(sources, settings)
  const glass = sources.find((source) => GLASS.test(source) && source !== feeder)

  const plans: ScanPlan[] = []
  for (const [feed, source] of [['glass', glass] as const, ['feeder', feeder] as const]) {
    // A device that names neither scans one page at a time, from whatever it has.
    if (source === undefined && (feed === 'feeder' || feeder !== undefined)) continue
    const planned = await plan(feed, source, settings, describe)
    if (!planned.ok) return planned
    plans.push(planned.value)
  }
  return ok(plans)
}
