import { evidence, idCard, reason, refund, sumAsked } from './common'
import { type Form, optional, section, select, slot, text } from './description'

const fineReport = text('date_identificare', 'Seria și numărul procesului-verbal')
const fineReceipt = slot('chitanta_plata_amenda', 'Dovada plății amenzii')
const taxKind = select('tip_impozit_solicitare', 'Impozitul plătit în plus', [
  'Impozit pe clădiri',
  'Impozit pe teren',
  'Impozit pe mijloace de transport',
  'Altă taxă',
])

export const OTHER_FORMS: Form[] = [
  {
    id: 19,
    subject: 'Scăderea unei amenzi din evidență',
    sections: [section('Amenda', fineReport, reason())],
    slots: [fineReceipt, optional(slot('proces_verbal_anulare_amenda', 'Actul de anulare a amenzii'))],
  },
  {
    id: 20,
    subject: 'Restituirea unei amenzi',
    sections: [section('Amenda', fineReport, reason()), refund],
    slots: [idCard, fineReceipt],
  },
  {
    id: 13,
    subject: 'Restituirea unei sume plătite în plus',
    sections: [section('Suma plătită în plus', taxKind, reason()), refund],
    slots: [{ ...evidence, label: 'Dovada plății' }, optional(idCard)],
  },
  {
    id: 14,
    subject: 'Compensarea unei sume plătite în plus',
    sections: [section('Compensarea', taxKind, sumAsked, reason('Datoria pe care doriți să o stingeți'))],
    slots: [optional({ ...evidence, label: 'Dovada plății' })],
  },
  {
    id: 24,
    subject: 'Notificare pentru mediere',
    sections: [section('Medierea', text('date_identificare', 'Numărul și data somației'), reason())],
    slots: [evidence],
  },
  { id: 25, subject: 'Cerere de audiență', sections: [section(null, reason('Subiectul audienței'))], slots: [] },
  {
    id: 26,
    subject: 'Cerere de informații publice (Legea 544/2001)',
    sections: [section(null, reason('Informațiile solicitate'))],
    slots: [optional(evidence)],
  },
  {
    id: 29,
    subject: 'Contestație',
    sections: [
      section(
        'Decizia contestată',
        text('date_identificare', 'Numărul și data deciziei'),
        { ...sumAsked, placeholder: 'Suma contestată (lei)' },
        reason('Motivele contestației'),
      ),
    ],
    slots: [{ ...evidence, label: 'Decizia contestată' }],
  },
]
