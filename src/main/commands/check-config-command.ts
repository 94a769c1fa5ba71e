import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { ConfigProblem } from '../../shared/contract/terminal'
import { EXIT_CODES } from '../base/exit-codes'
import { loadConfig, type LoadedConfig } from '../config/load'
import { print, refuse } from './console'
import { deviceWarnings } from './device-warnings'
import { healthFileOf } from '../health/health-file'

const PROBLEMS: Record<ConfigProblem['code'], string> = {
  missingFile: 'the file does not exist',
  unreadableFile: 'the file cannot be read',
  notJson: 'this is not valid JSON',
  singleBackslashes: 'a Windows path has single backslashes; write each one twice (C:\\\\Acte), or use / (C:/Acte)',
  unknownKey: 'there is no such key; check its spelling',
  missingKey: 'this key is missing',
  invalidKey: 'the value is wrong',
}

export const describeProblems = (problems: ConfigProblem[]) =>
  [
    'The config cannot be used:',
    ...problems.map(({ code, subject, detail }) => `  ${subject}: ${PROBLEMS[code]}${detail && ` (${detail})`}`),
  ].join('\n')

/** With these the terminal works, but nobody hears of its health. */
function metricsWarnings(loaded: LoadedConfig) {
  if (loaded.config.metrics.file === undefined) return []
  const path = healthFileOf(loaded, '')
  return [
    ...(existsSync(dirname(path)) ? [] : [`the folder ${dirname(path)} does not exist`]),
    ...(path.endsWith('.prom') ? [] : ['exporters read only files whose names end in .prom']),
  ]
}

/** It loads the config exactly as a start does, so the two cannot disagree. */
async function checkOne(path: string) {
  const loaded = loadConfig(path)
  if (loaded.problems.length > 0) return refuse(`${path}\n${describeProblems(loaded.problems)}`)
  for (const warning of metricsWarnings(loaded)) print(`Warning: metrics.file: ${warning}.`)
  for (const warning of await deviceWarnings(loaded.config)) print(`Warning: ${warning}.`)
  print(`${path} is valid.`)
  return EXIT_CODES.ok
}

export async function checkConfig(paths: string[]) {
  if (paths.length === 0) return refuse('This machine has no config. Name one: dgitl-kiosk --check-config FILE')
  const exitCodes: number[] = []
  for (const path of paths) exitCodes.push(await checkOne(path))
  return Math.max(...exitCodes)
}
