// How a request is registered and how the office moves it on.
import { z } from 'zod'
import { taxpayerName } from '../accounts/directory'
import { day, money } from '../format'
import { filled } from '../http/wire'
import { totalDueBani } from '../payments/bills'
import { billsDue } from '../payments/calendar'
import type { Store } from '../store'
import type { Letter, TaxRequest } from '../store/records'
import { type FileRecord, fileTypeOf } from '../uploads'

type Message = TaxRequest['history'][number]

// The hard-to-read white on yellow is on purpose: staff can pick any colours, and the app must cope.
export const STATUSES = {
  registered: { label: 'Înregistrată', colour: '#3f6ad8' },
  inProgress: { label: 'În lucru', colour: '#f7b924' },
  paperAsked: { label: 'Necesită completări', colour: '#d92550' },
  resolved: { label: 'Soluționată', colour: '#1e7b4b' },
}
const OTHER_STATUS_COLOUR = '#6c757d'

function asHtml(text: string) {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return `<p>${escaped.replace(/\r?\n/g, '<br>')}</p>`
}

/** The number that the citizen is shown; calls take the id. */
export const registrationNumber = ({ id }: Pick<TaxRequest, 'id'>) => String(250_000 + id * 3)

export function citizenMessage(
  store: Store,
  accountId: number,
  text: string,
  files: FileRecord[],
  sentAt: number,
): Message {
  const documents = files.map(({ id: uploadId, original_name: name }) => ({
    id: store.documents.add(accountId, { name, source: { kind: 'upload', uploadId } }).id,
    name,
  }))
  return { from: 'citizen', html: asHtml(text), sentAt, documents }
}

export function register(
  store: Store,
  accountId: number,
  { files = [], ...request }: Pick<TaxRequest, 'subject' | 'certificate'> & { files?: FileRecord[] },
  at = store.now(),
): TaxRequest {
  const history = [citizenMessage(store, accountId, `Am depus solicitarea „${request.subject}”.`, files, at)]
  return store.requests.add(accountId, { ...request, stage: 'registered', createdAt: at, updatedAt: at, history })
}

export function addMessage(store: Store, request: TaxRequest, message: Message, stage = request.stage): TaxRequest {
  const changes = { stage, updatedAt: message.sentAt, history: [...request.history, message] }
  store.requests.update(request.id, changes)
  return { ...request, ...changes }
}

export const officeAnswer = z.strictObject({
  text: z.string().optional(),
  html: z.string().optional(),
  status: filled.optional(),
  colour: filled.optional(),
  document: z
    .union([z.strictObject({ name: filled, text: z.string() }), z.strictObject({ name: filled, base64: z.base64() })])
    .optional(),
})
type OfficeAnswer = z.infer<typeof officeAnswer>

function addDocument(store: Store, owner: number, document: NonNullable<OfficeAnswer['document']>) {
  const { name } = document
  if ('text' in document) {
    const letter = { title: 'Răspuns la solicitare', paragraphs: document.text.split('\n') }
    return { id: store.documents.add(owner, { name, source: { kind: 'letter', letter } }).id, name }
  }
  const { base64 } = document
  const type = fileTypeOf(Buffer.from(base64, 'base64')) ?? 'application/octet-stream'
  return { id: store.documents.add(owner, { name, source: { kind: 'file', base64, type } }).id, name }
}

/** The office says what a tester wants it to. With only a status, it adds no message. */
export function answer(store: Store, request: TaxRequest, { text, html, status, colour, document }: OfficeAnswer) {
  const sentAt = store.now()
  if (text !== undefined || html !== undefined || document) {
    const documents = document ? [addDocument(store, request.owner, document)] : []
    addMessage(store, request, { from: 'staff', html: (text ? asHtml(text) : '') + (html ?? ''), sentAt, documents })
  }
  if (status === undefined && colour === undefined) return
  const label = status ?? (request.status ?? STATUSES[request.stage]).label
  const usual = Object.values(STATUSES).find((known) => known.label === label)
  store.requests.update(request.id, {
    status: { label, colour: colour ?? usual?.colour ?? OTHER_STATUS_COLOUR },
    updatedAt: sentAt,
  })
}

/** A request that a tester has given a status is theirs to move. */
export const canAdvance = ({ stage, status }: TaxRequest) => stage !== 'resolved' && !status

/** One step on. A certificate needs no further paper, so it skips that step. */
export function advance(store: Store, request: TaxRequest, at = store.now()): TaxRequest {
  const reply = (stage: TaxRequest['stage'], html: string, documents: Message['documents'] = []) =>
    addMessage(store, request, { from: 'staff', html, sentAt: at, documents }, stage)

  if (!canAdvance(request)) return request
  if (request.stage === 'registered') {
    return reply(
      'inProgress',
      '<p>Bună ziua,</p><p>Solicitarea a fost <strong>repartizată unui inspector</strong>.</p>',
    )
  }
  if (request.stage === 'inProgress' && !request.certificate) {
    const papers = '<ul><li>o copie lizibilă a actului de identitate.</li></ul>'
    return reply('paperAsked', `<p>Pentru a continua, vă rugăm să ne trimiteți:</p>${papers}`)
  }
  const name = `${request.certificate ? 'Certificat de atestare fiscală' : 'Răspuns'} ${registrationNumber(request)}.pdf`
  const letter = finalLetter(store, request, at)
  const { id } = store.documents.add(request.owner, { name, source: { kind: 'letter', letter } })
  return reply('resolved', '<p>Solicitarea a fost <strong>soluționată</strong>. Documentul este atașat.</p>', [
    { id, name },
  ])
}

function finalLetter(store: Store, request: TaxRequest, at: number): Letter {
  const user = store.accounts.get(request.owner)?.user
  if (!user) throw new Error(`Request ${request.id} has no owner`)
  const heading = [
    `Nr. ${registrationNumber(request)} din ${day(at)}`,
    `Contribuabil: ${taxpayerName(user)}, cod fiscal ${user.cnp}`,
  ]
  if (!request.certificate) {
    return {
      title: 'Răspuns la solicitare',
      paragraphs: [...heading, `Solicitarea „${request.subject}” a fost aprobată.`],
    }
  }
  const { purpose, assets } = request.certificate
  const owedBani = totalDueBani(billsDue(store, request.owner))
  return {
    title: 'Certificat de atestare fiscală',
    paragraphs: [
      ...heading,
      `Scop: ${purpose}`,
      ...assets.map((asset) => `• ${asset}`),
      owedBani > 0 ? `Figurează cu obligații de plată de ${money(owedBani)}.` : 'Nu figurează cu obligații de plată.',
      'Certificatul este valabil 30 de zile și se folosește numai în scopul arătat.',
    ],
  }
}
