import { extname } from 'node:path'
import { accountName } from '../../../shared/account-name'
import type { documentMethods } from '../../../shared/contract/documents'
import { displayDateTime, inBucharest } from '../../../shared/dates'
import { fail, mapResult, ok } from '../../../shared/result'
import { refusesPersonalPrints } from '../../devices'
import type { Services } from '../services'
import { heldDocument, holdSlip, printDocument, readDocument } from '../../papers/documents'
import type { HandlersOf } from '../gate'

/** Undefined when the clerk backs out. */
export type AskWhereToSave = (suggestedName: string) => Promise<string | undefined>

/** Electron cannot close a save dialog, so one may outlast its visit. It must then say nothing of the citizen. */
function anonymousName(name: string, nowMs: number) {
  const now = inBucharest(nowMs).toPlainDateTime().toString({ smallestUnit: 'second' })
  return `Document ${now.replace('T', ' ').replaceAll(':', '.')}${extname(name)}`
}

export function documentHandlers(
  services: Services,
  askWhereToSave: AskWhereToSave,
): HandlersOf<typeof documentMethods> {
  const { config, client, devices } = services
  return {
    // The bytes are copied: a Buffer may be a slice of a larger block of memory, all of which would be sent to the
    // page.
    'documents.read': async ({ id }, visit) =>
      mapResult(await readDocument(services, visit, id), ({ bytes }) => new Uint8Array(bytes)),

    'documents.print': ({ id }, visit) => {
      const document = heldDocument(visit, id)
      return document.ok ? printDocument(services, visit, document.value) : document
    },

    'documents.printerState': async (_input, { signal }) => {
      const { printer } = devices
      if (!printer) return ok('none')
      const checked = await printer.check(signal)
      if (checked.ok) return ok((await refusesPersonalPrints(config, printer, signal)) ? 'public-only' : 'ready')
      const { failure } = checked
      return ok(failure.kind === 'device' && failure.problem === 'out-of-paper' ? 'out-of-paper' : 'unavailable')
    },

    'documents.save': async ({ id }, visit) => {
      if (config.mode !== 'counter' || config.locked) return fail('forbidden')
      const document = await readDocument(services, visit, id)
      if (!document.ok) return document
      const path = await askWhereToSave(anonymousName(document.value.name, client.clock.nowMs()))
      // If the visit has ended meanwhile, its signal stops the save before it starts.
      return path === undefined ? fail('cancelled') : devices.disk.save(path, document.value.bytes, visit.signal)
    },

    'documents.confirmation': ({ number, subject, about, papers, followUp, wording }, visit) => {
      const { citizen } = visit.session
      if (!citizen) return fail('signed-out')
      const facts = [
        { label: wording.number, value: number },
        { label: wording.date, value: displayDateTime(new Date(client.clock.nowMs()).toISOString()) },
        { label: wording.applicant, value: accountName(citizen) },
        { label: wording.subject, value: subject },
        { label: wording.about, value: about.join('\n') },
        { label: 'Terminal', value: config.name },
      ]
      const { office, title, note } = wording
      return holdSlip(visit, `${title} ${number}`, {
        office,
        title,
        facts,
        lists: papers,
        code: followUp,
        notes: [note],
      })
    },
  }
}
