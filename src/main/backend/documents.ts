// How the real backend hands over a file has never been seen. It may answer with the bytes, or with its usual
// wrapper around base64 or a link, so all three are read.
import { z } from 'zod'
import { fail, ok, type Result } from '../../shared/result'
import { detectMediaType, fromPdfHeader } from '../base/media-type'
import type { Api } from './api'
import type { HttpAnswer } from './http'
import { readWrapper, unwrap } from './wrapper'

const MAX_LINKS_FOLLOWED = 2
const MAX_NESTING = 3
const MAX_LINK_LENGTH = 2048
const LINK_KEY = /url|link|href|path|download|^(data|file)$/i
const DATA_URL_PREFIX = /^data:[^,]{0,200};base64,/
const MAX_NOISE_BYTES = 8192
const LEADING_NOISE =
  /^(?:\xef\xbb\xbf|[ \t\r\n]|<br \/>|(?:<b>)?(?:Warning|Notice|Deprecated)\b.* on line (?:<b>)?\d+(?:<\/b>)?)*/

type Reading = Result<Uint8Array> | { links: string[] }

/** Every text in the wrapper's data, with the key that it stands under. */
function textsIn(value: unknown, key = 'data', depth = 0): { key: string; text: string }[] {
  if (typeof value === 'string') return [{ key, text: value }]
  if (typeof value !== 'object' || value === null || depth === MAX_NESTING) return []
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, Array.isArray(value) ? key : name, depth + 1))
}

/** PHP servers are known to print byte-order marks, blank lines and warnings ahead of a file. */
function withoutLeadingNoise(body: Buffer): Buffer {
  const noise = LEADING_NOISE.exec(body.toString('latin1', 0, MAX_NOISE_BYTES))?.[0] ?? ''
  return body.subarray(noise.length)
}

async function readAnswer(answer: HttpAnswer): Promise<Reading> {
  const { status } = answer
  const body = withoutLeadingNoise(answer.body)
  const wrapper = status !== 200 || body.toString('latin1', 0, 1) === '{' ? readWrapper(answer) : undefined
  if (!wrapper) {
    if (status === 403 || status === 404) return fail('not-found')
    const pdf = status === 200 && fromPdfHeader(body)
    if (pdf) return ok(pdf)
    // A page of HTML is a proxy's or the framework's complaint, whatever its status.
    const isPage = /^<(!doctype html|html)/i.test(body.toString('latin1', 0, 20))
    return status === 200 && !isPage ? ok(body) : fail('unexpected')
  }

  const data = unwrap(wrapper, z.unknown())
  if (!data.ok) return data
  const texts = textsIn(data.value)
  for (const { text } of texts) {
    const decoded = Buffer.from(text.replace(DATA_URL_PREFIX, ''), 'base64')
    const bytes = fromPdfHeader(decoded) ?? decoded
    if (await detectMediaType(bytes)) return ok(bytes)
  }
  const links = texts.filter(({ key, text }) => LINK_KEY.test(key) && text.length <= MAX_LINK_LENGTH)
  return { links: links.map(({ text }) => text).filter((text) => /^(https?:\/)?\//i.test(text)) }
}

/** Downloads a file. A link is followed only within the backend's own address, since the token goes with it. */
export async function fetchDocument(api: Api, path: string): Promise<Result<Uint8Array>> {
  let next: string | undefined = path
  for (let followed = 0; next !== undefined && followed <= MAX_LINKS_FOLLOWED; followed++) {
    const answer = await api.raw({ method: 'GET', path: next, effect: 'read', download: true })
    if (!answer.ok) return answer
    const reading = await readAnswer(answer.value)
    if (!('links' in reading)) return reading
    const paths: (string | undefined)[] = await Promise.all(reading.links.map((link) => api.pathOf(link)))
    next = paths.find((own) => own !== undefined)
  }
  return fail('unexpected')
}
