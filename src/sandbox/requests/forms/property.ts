import { capacity, deed, deedCopy, evidence, idCard, powerOfAttorney, propertyAddress, reason } from './common'
import { date, type Form, number, optional, section, select, slot, text, textarea, when, yesNo } from './description'

const cadastre = slot('cadastru', 'Documentația cadastrală')
const coOwnerIds = optional(slot('copie_ci_coproprietar', 'Actele de identitate ale coproprietarilor'))

const exemption = (grounds: string[]) =>
  section(
    'Scutirea',
    select('categorie_scutire', 'Motivul scutirii', grounds),
    select('tip_scutire', 'Bunul pentru care cereți scutirea', ['Clădire', 'Teren', 'Mijloc de transport']),
  )

const purpose = section(
  'Scopul solicitării',
  select('necesitate', 'La ce vă este necesar', ['Notariat', 'Instanță', 'Bancă', 'Alt scop']),
  optional(textarea('observatii_necesitate', 'Observații')),
)

export const PROPERTY_FORMS: Form[] = [
  {
    id: 2,
    subject: 'Declararea unei clădiri',
    sections: [
      capacity,
      propertyAddress,
      section(
        'Clădirea',
        select('destinatie_cladire', 'Destinația clădirii', ['Rezidențială', 'Nerezidențială', 'Mixtă']),
        number('suprafata', 'Suprafața construită (m²)'),
        number('an_constructie', 'Anul construirii'),
      ),
      when('destinatie_cladire', {
        1: [
          section(
            'Clădire rezidențială',
            select('tip_pereti', 'Pereții exteriori', ['Beton armat sau cărămidă', 'Lemn, piatră sau paiantă']),
            yesNo('cu_instalatii', 'Are apă, canalizare, curent și încălzire'),
          ),
        ],
        2: [section('Clădire nerezidențială', number('valoarea_cladirii', 'Valoarea clădirii (lei)'))],
        3: [
          section('Partea rezidențială', number('suprafata_mp', 'Suprafața locuită (m²)')),
          section('Partea nerezidențială', textarea('activitati_economice', 'Activitățile desfășurate')),
        ],
      }),
      deed,
    ],
    slots: [idCard, deedCopy, optional(cadastre), coOwnerIds, powerOfAttorney],
  },
  {
    id: 3,
    subject: 'Declararea unui teren',
    sections: [
      capacity,
      propertyAddress,
      section(
        'Terenul',
        select('tip_teren', 'Amplasarea terenului', ['Intravilan', 'Extravilan']),
        number('suprafata_teren', 'Suprafața terenului (m²)'),
        optional(text('numar_cadastral', 'Număr cadastral')),
      ),
      when('tip_teren', [
        [],
        [
          section(
            'Teren intravilan',
            select('categorie_teren', 'Categoria de folosință', ['Curți și construcții', 'Grădină']),
          ),
        ],
        [
          section(
            'Teren extravilan',
            select('categorie_teren', 'Categoria de folosință', [
              [3, 'Arabil'],
              [4, 'Pășune'],
              [5, 'Livadă'],
            ]),
          ),
        ],
      ]),
      deed,
    ],
    slots: [idCard, deedCopy, cadastre, coOwnerIds, powerOfAttorney],
  },
  {
    id: 8,
    subject: 'Scutire acordată prin lege',
    only: 'person',
    sections: [exemption(['Handicap grav sau accentuat', 'Veteran sau văduvă de război', 'Persecuție politică'])],
    slots: [idCard, evidence],
  },
  {
    id: 9,
    subject: 'Scutire prin hotărâre a consiliului local',
    only: 'person',
    sections: [exemption(['Venituri reduse', 'Reabilitare termică', 'Calamitate naturală'])],
    slots: [idCard, evidence, optional(slot('declaratie_propria_raspundere', 'Declarație pe propria răspundere'))],
  },
  {
    id: 10,
    subject: 'Istoric de rol fiscal',
    only: 'person',
    sections: [propertyAddress, purpose],
    slots: [idCard, optional(slot('dovada_proprietar_mostenitor', 'Dovada calității de proprietar sau moștenitor'))],
  },
  {
    id: 11,
    subject: 'Adeverință de spațiu locativ',
    only: 'person',
    sections: [
      section(
        null,
        select('stare_civila', 'Starea civilă', ['Necăsătorit(ă)', 'Căsătorit(ă)', 'Divorțat(ă)', 'Văduv(ă)']),
      ),
      purpose,
    ],
    slots: [idCard, optional(slot('acte_justificative_divort', 'Actele de divorț'))],
  },
  {
    id: 15,
    subject: 'Rectificarea datelor din evidența fiscală',
    only: 'person',
    sections: [
      section(
        'Rectificarea',
        select('tip_rectificare', 'Ce date sunt greșite', ['Numele', 'Adresa', 'Datele unui bun']),
        textarea('date_identificare', 'Datele corecte'),
      ),
    ],
    slots: [idCard, evidence],
  },
  {
    id: 30,
    subject: 'Modificarea sau scoaterea din evidență a unei clădiri ori a unui teren',
    only: 'company',
    sections: [
      propertyAddress,
      section(
        'Modificarea',
        select('tip_document', 'Actul doveditor', [
          'Contract de vânzare',
          'Raport de evaluare',
          'Proces-verbal de demolare',
        ]),
        date('data_documentului_pj', 'Data actului'),
        reason('Ce s-a schimbat'),
      ),
    ],
    slots: [evidence, optional(slot('balanta_analitica', 'Balanța analitică'))],
  },
]
