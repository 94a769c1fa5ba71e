// The list of requests does not say which form each one came from. It gives only a subject line that staff wrote. A
// request is matched to a form only if its subject line has all of the form's words below.
import type { FormId } from './catalogue'
import { foldForSearch } from '../text'

const DECLARE = /declar|impunere/
const REMOVE = /scoater|radier|incetar/
const VEHICLE = /vehicul|transport|auto/
const BOAT = /ambarcat|pe apa/
const REFUND = /restitui/

const SUBJECT_WORDS: Record<FormId, RegExp[]> = {
  1: [/certificat/, /fiscal/],
  2: [DECLARE, /cladir/],
  3: [DECLARE, /teren/],
  4: [DECLARE, VEHICLE, /^(?!.*peste)/],
  5: [DECLARE, /peste 12|marfa/],
  6: [REMOVE, VEHICLE],
  8: [/scuti/, /lege/],
  9: [/scuti/, /consili|hcl/],
  10: [/istoric/],
  11: [/adeverint/],
  13: [REFUND, /plus|sum[ae]/],
  14: [/compens/],
  15: [/rectific/],
  16: [/spectacol/],
  17: [/turis/],
  18: [DECLARE, /moped/],
  19: [/scader/, /amen[dz]/],
  20: [REFUND, /amen[dz]/],
  21: [REMOVE, /moped/],
  22: [/afisaj/],
  23: [REFUND, /timbru/],
  24: [/medier/],
  25: [/audient/],
  26: [/544|informatii (de interes )?public/],
  27: [DECLARE, BOAT],
  28: [REMOVE, BOAT],
  29: [/contesta/],
  30: [/modific|incetar/, /cladir|teren/],
  31: [/servicii/, /reclam|publicit/],
  32: [/certificat/, VEHICLE],
  33: [/bilet/],
  34: [/domeniu/],
}

export function isSubjectOf(formId: FormId, subject: string) {
  const folded = foldForSearch(subject)
  return SUBJECT_WORDS[formId].every((words) => words.test(folded))
}
