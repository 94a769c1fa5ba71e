import { evidence, period, propertyAddress, reason, refund } from './common'
import { type Form, number, optional, section, select, slot, text, when } from './description'

const month = select(
  'luna_declaratiei',
  'Luna declarată',
  'Ianuarie Februarie Martie Aprilie Mai Iunie Iulie August Septembrie Octombrie Noiembrie Decembrie'.split(' '),
)
const show = text('denumire_spectacol', 'Denumirea spectacolului')
const takings = number('incasari_impozitabile', 'Încasări impozitabile (lei)')
const sitePlan = slot('plan_de_amplasament', 'Planul de amplasament')

export const FEE_FORMS: Form[] = [
  {
    id: 16,
    subject: 'Decont de impozit pe spectacole',
    only: 'company',
    sections: [
      section('Spectacolul', show, month, select('cota_impozit', 'Cota de impozit', ['2%', '5%'])),
      section(
        'Încasările',
        number('vanzari_incasarea_biletelor', 'Încasări din bilete (lei)'),
        optional(number('vanzari_contravaloarea_timbrelor', 'Contravaloarea timbrelor (lei)')),
        optional(number('sume_cedate_scopuri_umanitare', 'Sume cedate în scopuri umanitare (lei)')),
        takings,
      ),
    ],
    slots: [slot('raport_bilete_vandute', 'Raportul biletelor vândute')],
  },
  {
    id: 33,
    subject: 'Înregistrarea sau vizarea biletelor și abonamentelor',
    only: 'company',
    sections: [
      section(
        'Spectacolul',
        show,
        select('tipListaBilete', 'Ce solicitați', ['Înregistrare', 'Vizare', 'Anularea unor serii']),
      ),
      when('tipListaBilete', { 3: [section('Anularea', reason('Seriile anulate și motivul'))] }),
    ],
    slots: [
      slot('factura_servicii', 'Factura tipografiei'),
      optional(slot('proces_verbal_anulare_serii', 'Procesul-verbal de anulare')),
    ],
  },
  {
    id: 17,
    subject: 'Decont pentru taxa de promovare turistică',
    only: 'company',
    sections: [section('Cazările', month, number('numar_persoane', 'Numărul persoanelor cazate'), takings)],
    slots: [optional(slot('acte_contabile', 'Acte contabile'))],
  },
  {
    id: 22,
    subject: 'Taxa pentru afișaj publicitar',
    sections: [
      propertyAddress,
      section(
        'Afișajul',
        select('tip_amplasament', 'Unde este amplasat', ['La locul activității', 'În alt loc']),
        number('suprafata_mp', 'Suprafața afișajului (m²)'),
        ...period,
      ),
    ],
    slots: [slot('schita', 'Schița afișajului'), optional(slot('proces_verbal_afisaj', 'Procesul-verbal de montare'))],
  },
  {
    id: 31,
    subject: 'Taxa pentru servicii de reclamă și publicitate',
    only: 'company',
    sections: [section('Declarația', month)],
    slots: [
      slot('contract_prestari_servicii', 'Contractul de prestări servicii'),
      optional(slot('factura_servicii', 'Factura')),
    ],
  },
  {
    id: 23,
    subject: 'Restituirea taxei judiciare de timbru',
    sections: [section(null, reason()), refund],
    slots: [evidence],
  },
  {
    id: 34,
    subject: 'Taxa pentru ocuparea domeniului public',
    sections: [{ ...propertyAddress, headerInfo: 'Locul ocupat' }],
    slots: [sitePlan, optional(slot('autorizatie_de_construire', 'Autorizația de construire'))],
  },
]
