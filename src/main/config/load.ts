import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { z } from 'zod'
import romanian from 'zod/v4/locales/ro.js'
import type { ConfigProblem } from '../../shared/contract/terminal'
import { readArguments } from '../base/arguments'
import { decodeText } from '../base/text'
import { errorCode } from '../base/failures'
import { certificatesAsPem } from './certificates'
import type { Errand, Wording } from '../../shared/guide'
import { errandsSchema } from './guide-schema'
import { PIN_HASH } from './pin-hash'
import { danglingNames } from './office-guide'
import { configSchema, legalFile, type TerminalConfig } from './schema'
import { parseEditedJson, withoutComments } from './edited-json'

/** The files that the config names, read once at start. */
export interface ConfigFiles {
  logo?: Buffer
  /** One or more certificates, in PEM whatever the file held. */
  certificateAuthority?: string
  terms?: Wording
  privacy?: Wording
  errands?: Errand[]
  officeKey?: string
}

/** The administrator's config. The app only ever reads it. */
export interface LoadedConfig {
  config: TerminalConfig
  files: ConfigFiles
  /** Undefined for the demo that runs when there is no config at all. */
  path?: string
  /** With any of these, `config` is only enough to show the out-of-service screen, and no backend is called. */
  problems: ConfigProblem[]
}

/** The file named by `--config`, else by DGITL_CONFIG, else the system's if there is one. */
export function findConfigPath(argv: string[], env: NodeJS.ProcessEnv): string | undefined {
  const { config: flag } = readArguments(argv).values
  // A flag with no file is a mistake, which must not start the demo.
  const named = typeof flag === 'boolean' ? '' : (flag ?? (env.DGITL_CONFIG || undefined))
  if (named !== undefined) return resolve(named)
  const folder = process.platform === 'win32' ? (env.ProgramData ?? 'C:\\ProgramData') : '/etc'
  const systemPath = join(folder, 'dgitl-kiosk', 'terminal.json')
  return existsSync(systemPath) ? systemPath : undefined
}

// A file is parsed once, at launch, so generating a fast parser for it would only cost time.
const PARSING = { error: romanian().localeError, reportInput: true, jitless: true }

function problemsOf(issue: z.core.$ZodIssue, parentPath: PropertyKey[] = []): ConfigProblem[] {
  const path = [...parentPath, ...issue.path]
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ code: 'unknownKey', subject: [...path, key].join('.'), detail: '' }))
  }
  if (issue.code === 'invalid_union' && typeof issue.input === 'object' && issue.input !== null) {
    // An object was meant, so what is wrong inside it says more than "neither of the two".
    const inside = issue.errors.flat().filter((inner) => inner.path.length > 0 || inner.code === 'unrecognized_keys')
    if (inside.length > 0) return inside.flatMap((inner) => problemsOf(inner, path))
  }
  const subject = path.join('.') || '{ }'
  if (issue.input === undefined) return [{ code: 'missingKey', subject, detail: '' }]
  return [{ code: 'invalidKey', subject, detail: issue.message }]
}

/** What can be used of a config, whatever else is wrong with it. */
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined)
const lenientPath = lenient(z.string().trim().min(1))
const usableParts = z
  .object({
    mode: lenient(z.string()),
    locked: lenient(z.boolean()),
    name: lenient(z.string().trim().min(1).max(100)),
    metrics: lenient(z.object({ file: lenientPath })),
    backend: lenient(z.object({ caFile: lenientPath })),
    office: lenient(z.object({ logoFile: lenientPath, errandsFile: lenientPath, keyFile: lenientPath })),
    legal: lenient(z.object({ termsFile: lenient(legalFile), privacyFile: lenient(legalFile) })),
  })
  .catch({})
const usablePartsOf = (raw: unknown) => usableParts.parse(raw, PARSING)

/** A terminal whose config cannot be trusted stays locked, unless what can be read of it says that it never was. */
function outOfService(path: string, problems: ConfigProblem[], text = '', raw?: unknown): LoadedConfig {
  // It keeps its name and its metrics file, so that the office hears of the fault.
  const { mode, locked, name, metrics } = usablePartsOf(raw)
  const isJson = !problems.some(({ code, subject }) => code === 'notJson' && subject === path)
  // Staff need the panel most when the config is broken, so the hash is found even in a file that is not JSON.
  const staff = { pinHash: PIN_HASH.exec(withoutComments(text))?.[0] }
  const config = configSchema.parse({
    mode: 'kiosk',
    locked: !isJson || (locked ?? mode !== 'counter'),
    name,
    metrics,
    staff,
    backend: { url: 'https://out-of-service.invalid' },
  })
  return { config, files: {}, path, problems }
}

function readNamedFiles({ office = {}, legal = {}, backend = {} }: z.output<typeof usableParts>, folder: string) {
  const problems: ConfigProblem[] = []
  function read(key: string, path: string | undefined) {
    try {
      return path === undefined ? undefined : readFileSync(resolve(folder, path))
    } catch {
      problems.push({ code: 'unreadableFile', subject: key, detail: path ?? '' })
      return undefined
    }
  }
  function readText(key: string, path: string | undefined) {
    const bytes = read(key, path)
    return bytes && decodeText(bytes)
  }
  function readLegal(key: string, paths: Wording | undefined) {
    const isOneFile = paths?.ro === paths?.en
    const ro = readText(isOneFile ? key : `${key}.ro`, paths?.ro)?.trim()
    const en = isOneFile ? ro : readText(`${key}.en`, paths?.en)?.trim()
    const either = ro || en
    return either ? { ro: either, en: en || either } : undefined
  }
  function readCertificates(key: string, path: string | undefined) {
    const bytes = read(key, path)
    const pem = bytes && certificatesAsPem(bytes, decodeText(bytes))
    if (bytes && !pem)
      problems.push({ code: 'invalidKey', subject: key, detail: 'un fișier cu certificate PEM sau DER' })
    return pem
  }
  function readErrands(key: string, path: string | undefined) {
    const text = readText(key, path)
    if (text === undefined) return undefined
    const json = parseEditedJson(text)
    const brokenLine = json.brokenLine ?? json.singleBackslashes[0]?.line
    if (brokenLine !== undefined) {
      problems.push({ code: 'notJson', subject: path ?? key, detail: `rândul ${brokenLine}` })
      return undefined
    }
    const { data, error } = errandsSchema.safeParse(json.value, PARSING)
    problems.push(...(error?.issues ?? []).flatMap((issue) => problemsOf(issue, [key])))
    return data
  }
  const files: ConfigFiles = {
    logo: read('office.logoFile', office.logoFile),
    certificateAuthority: readCertificates('backend.caFile', backend.caFile),
    terms: readLegal('legal.termsFile', legal.termsFile),
    privacy: readLegal('legal.privacyFile', legal.privacyFile),
    errands: readErrands('office.errandsFile', office.errandsFile),
    // An editor may add a line ending on one terminal and not on another.
    officeKey: readText('office.keyFile', office.keyFile)?.trim(),
  }
  if (files.officeKey === '')
    problems.push({ code: 'invalidKey', subject: 'office.keyFile', detail: 'un fișier care conține un text secret' })
  return { files, problems }
}

export function loadConfig(path: string | undefined): LoadedConfig {
  if (path === undefined) {
    return { config: configSchema.parse({ mode: 'kiosk', locked: false, backend: 'sandbox' }), files: {}, problems: [] }
  }
  if (!existsSync(path)) return outOfService(path, [{ code: 'missingFile', subject: path, detail: '' }])

  let text: string
  try {
    text = decodeText(readFileSync(path))
  } catch (error) {
    const detail = errorCode(error) ?? ''
    return outOfService(path, [{ code: 'unreadableFile', subject: path, detail }])
  }
  const { value: raw, brokenLine, singleBackslashes } = parseEditedJson(text)
  // The public sees these, so they give the line's number and not its text, which may hold a password.
  const pathProblems = singleBackslashes.map(({ key, line }): ConfigProblem => ({
    code: 'singleBackslashes',
    subject: key,
    detail: `rândul ${line}`,
  }))
  if (brokenLine !== undefined) {
    const notJson: ConfigProblem = { code: 'notJson', subject: path, detail: `rândul ${brokenLine}` }
    return outOfService(path, [...pathProblems, notJson], text, raw)
  }

  const { data: config, error } = configSchema.safeParse(raw, PARSING)
  const { files, problems: fileProblems } = readNamedFiles(usablePartsOf(raw), dirname(path))
  const others = [...(error?.issues ?? []).flatMap((issue) => problemsOf(issue)), ...fileProblems]
  if (config && fileProblems.length === 0) others.push(...danglingNames(config.office, files.errands))
  // A path that was misread is also missing or invalid, which adds nothing.
  const problems = [
    ...pathProblems,
    ...others.filter(({ subject }) => !singleBackslashes.some(({ key }) => key === subject)),
  ]
  return config && problems.length === 0 ? { config, files, path, problems } : outOfService(path, problems, text, raw)
}
