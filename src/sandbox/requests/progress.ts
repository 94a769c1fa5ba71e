// How a request is registered and how the office moves it on.
import { taxpayerName } from '../accounts/directory'
import { day, money } from '../format'
import { totalDueBani } from '../payments/bills'
import type { Store } from '../store'
import type { Letter, TaxRequest } from '../store/records'
import type { FileRecord } from '../uploads'

type Message = TaxRequest['history'][number]

/** The number that the citizen is shown; calls take the id. */
export const registrationNumber = ({ id }: Pick<TaxRequest, 'id'>) => String(250_000 + id * 3)

export function citizenMessage(
  store: Store,
  accountId: number,
  text: string,
  files: FileRecord[],
  sentAt: number,
): Message {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const documents = files.map(({ id: uploadId, original_name: name }) => ({
    id: store.documents.add(accountId, { name, source: { kind: 'upload', uploadId } }).id,
    name,
  }))
  return { from: 'citizen', html: `<p>${escaped.replace(/\r?\n/g, '<br>')}</p>`, sentAt, documents }
}

export function register(
  store: Store,
  accountId: number,
  { files = [], ...request }: Pick<TaxRequest, 'subject' | 'certificate'> & { files?: FileRecord[] },
  at = store.now(),
): TaxRequest {
  const history = [citizenMessage(store, accountId, `Am depus cererea „${request.subject}”.`, files, at)]
  return store.requests.add(accountId, { ...request, stage: 'registered', createdAt: at, updatedAt: at, history })
}

export function addMessage(store: Store, request: TaxRequest, message: Message, stage = request.stage): TaxRequest {
  const changes = { stage, updatedAt: message.sentAt, history: [...request.history, message] }
  store.requests.update(request.id, changes)
  return { ...request, ...changes }
}

/** One step on. A certificate needs no further paper, so it skips that step. */
export function advance(store: Store, request: TaxRequest, at = store.now()): TaxRequest {
  const reply = (stage: TaxRequest['stage'], html: string, documents: Message['documents'] = []) =>
    addMessage(store, request, { from: 'staff', html, sentAt: at, documents }, stage)

  if (request.stage === 'resolved') return request
  if (request.stage === 'registered') {
    return reply('inProgress', '<p>Bună ziua,</p><p>Cererea a fost <strong>repartizată unui inspector</strong>.</p>')
  }
  if (request.stage === 'inProgress' && !request.certificate) {
    const papers = '<ul><li>o copie lizibilă a actului de identitate.</li></ul>'
    return reply('paperAsked', `<p>Pentru a continua, vă rugăm să ne trimiteți:</p>${papers}`)
  }
  const name = `${request.certificate ? 'Certificat de atestare fiscală' : 'Răspuns'} ${registrationNumber(request)}.pdf`
  const letter = finalLetter(store, request, at)
  const { id } = store.documents.add(request.owner, { name, source: { kind: 'letter', letter } })
  return reply('resolved', '<p>Cererea a fost <strong>soluționată</strong>. Documentul este atașat.</p>', [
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
    return { title: 'Răspuns la cerere', paragraphs: [...heading, `Cererea „${request.subject}” a fost aprobată.`] }
  }
  const { purpose, assets } = request.certificate
  const owedBani = totalDueBani(store.bills.ownedBy(request.owner))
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
