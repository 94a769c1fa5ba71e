import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { ConfigProblem } from '../../shared/contract/terminal'
import { EXIT_CODES } from '../base/exit-codes'
import { loadConfig, type LoadedConfig } from '../config/load'
import { isGatewayForgotten } from '../config/schema'
import { print, refuse } from './console'
import { deviceWarnings } from './device-warnings'
import { healthFileOf } from '../health/health-file'

// In Romanian, like the schema's own messages, which the out-of-service screen shows too.
const PROBLEMS: Record<ConfigProblem['code'], string> = {
  missingFile: 'fișierul nu există',
  unreadableFile: 'fișierul nu poate fi citit',
  notJson: 'nu este JSON valid',
  singleBackslashes:
    'o cale Windows are bare oblice inverse simple; scrieți-le duble (C:\\\\Acte) sau folosiți / (C:/Acte)',
  unknownKey: 'cheia nu există; verificați cum este scrisă',
  missingKey: 'cheia lipsește',
  invalidKey: 'valoarea este greșită',
}

const NO_GATEWAY =
  'payments.gatewayOrigins lipsește, așa că nu se poate plăti cu un card nou sau pe telefon. Scrieți adresa paginii de plată a băncii, ca în ["https://pay.example"], sau [] dacă terminalul primește doar carduri salvate'

export const describeProblems = (problems: ConfigProblem[]) =>
  [
    'Configurația nu poate fi folosită:',
    ...problems.map(({ code, subject, detail }) => `  ${subject}: ${PROBLEMS[code]}${detail && ` (${detail})`}`),
  ].join('\n')

/** With these the terminal works, but nobody hears of its health. */
function metricsWarnings(loaded: LoadedConfig) {
  if (loaded.config.metrics.file === undefined) return []
  const path = healthFileOf(loaded, '')
  return [
    ...(existsSync(dirname(path)) ? [] : [`dosarul ${dirname(path)} nu există`]),
    ...(path.endsWith('.prom') ? [] : ['exportatorii citesc doar fișiere cu numele terminat în .prom']),
  ]
}

/** It loads the config exactly as a start does, so the two cannot disagree. */
async function checkOne(path: string) {
  const loaded = loadConfig(path)
  if (loaded.problems.length > 0) return refuse(`${path}\n${describeProblems(loaded.problems)}`)
  if (isGatewayForgotten(loaded.config)) print(`Atenție: ${NO_GATEWAY}.`)
  for (const warning of metricsWarnings(loaded)) print(`Atenție: metrics.file: ${warning}.`)
  for (const warning of await deviceWarnings(loaded.config)) print(`Atenție: ${warning}.`)
  print(`${path}: configurația este validă.`)
  return EXIT_CODES.ok
}

export async function checkConfig(paths: string[]) {
  if (paths.length === 0)
    return refuse('Acest calculator nu are o configurație. Indicați una: dgitl-kiosk --check-config FIȘIER')
  const exitCodes: number[] = []
  for (const path of paths) exitCodes.push(await checkOne(path))
  return Math.max(...exitCodes)
}
