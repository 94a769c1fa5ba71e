import { extname } from 'node:path'
import { accountName } from '../../../shared/account-name'
import type { documentMethods } from '../../../shared/contract/documents'
import { displayDateTime } from '../../../shared/dates'
import { fail, mapResult } from '../../../shared/result'
import { renderSlip } from '../../papers/pdf'
import type { Services } from '../services'
import { heldDocument, holdDocument, printDocument } from '../../visit/documents'
import type { HandlersOf } from '../gate'

/** Undefined when the clerk backs out. */
export type AskWhereToSave = (suggestedName: string) => Promise<string | undefined>

/** Electron cannot close a save dialog, so one may outlast its visit. It must then say nothing of the citizen. */
function anonymousName(name: string, nowMs: number) {
  const [day, month, year, hour, minute] = displayDateTime(nowMs).split(/\D/)
  const second = String(new Date(nowMs).getUTCSeconds()).padStart(2, '0')
  return `Document ${year}-${month}-${day} ${hour}.${minute}.${second}${extname(name)}`
}

export function documentHandlers(
  services: Services,
  askWhereToSave: AskWhereToSave,
): HandlersOf<typeof documentMethods> {
  const { config, client, devices } = services
  return {
    // A copy: a Buffer may be a window on a larger pool, all of which would cross the bridge.
    'documents.read': ({ id }, visit) => mapResult(heldDocument(visit, id), ({ bytes }) => new Uint8Array(bytes)),

    'documents.print': ({ id }, visit) => {
      const document = heldDocument(visit, id)
      return document.ok ? printDocument(services, visit, document.value.bytes) : document
    },

    'documents.save': async ({ id }, visit) => {
      if (config.mode !== 'counter' || config.locked) return fail('forbidden')
      const document = heldDocument(visit, id)
      if (!document.ok) return document
      const path = await askWhereToSave(anonymousName(document.value.name, client.clock.nowMs()))
      // If the visit has ended meanwhile, its signal stops the save before it starts.
      return path === undefined ? fail('cancelled') : devices.disk.save(path, document.value.bytes, visit.signal)
    },

    'documents.confirmation': async ({ number, subject, wording }, visit) => {
      const { citizen } = visit.session
      if (!citizen) return fail('signed-out')
      const facts = [
        { label: wording.number, value: number },
        { label: wording.date, value: displayDateTime(new Date(client.clock.nowMs()).toISOString()) },
        { label: wording.applicant, value: accountName(citizen) },
        { label: wording.subject, value: subject },
      ].filter(({ value }) => value !== '')
      const bytes = await renderSlip({ office: wording.office, title: wording.title, facts, notes: [wording.note] })
      return holdDocument(visit, { name: `${wording.title} ${number}`, bytes })
    },
  }
}
