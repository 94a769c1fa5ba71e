import { capacity, deedCopy, idCard, powerOfAttorney } from './common'
import { date, type Form, number, optional, section, select, slot, text, textarea, when } from './description'

const make = text('marca', 'Marca')
const chassis = text('serie_sasiu', 'Seria de șasiu')
const hull = text('serie_mtr', 'Seria ambarcațiunii')
const year = number('anul_fabricatiei', 'Anul fabricației')
const acquired = date('data_dobandire', 'Data dobândirii')
const ended = date('data_incetare', 'Data înstrăinării sau a casării')
const engineSize = number('capacitate_cilindrica', 'Capacitatea cilindrică (cm³)')
const mopedKind = select('tip_moped', 'Felul vehiculului', ['Moped', 'Scuter', 'ATV'])
const boatKind = select('tip_transport_apa', 'Felul ambarcațiunii', [
  'Barcă fără motor',
  'Barcă cu motor',
  'Scuter de apă',
])

const vehicleCard = slot('carte_identitate_auto', 'Cartea de identitate a vehiculului')
const boatPapers = slot('certificat_ambarcatiune_agrement', 'Certificatul ambarcațiunii')
const disposal = slot('contract_vanzare_cumparare', 'Contractul de vânzare sau certificatul de casare')

export const VEHICLE_FORMS: Form[] = [
  {
    id: 4,
    subject: 'Declararea unui vehicul sub 12 tone',
    sections: [
      section(
        'Vehiculul',
        select('tip_mijloc_transport', 'Felul vehiculului', ['Autoturism', 'Motocicletă', 'Autoutilitară', 'Remorcă']),
        make,
        chassis,
        engineSize,
        acquired,
      ),
    ],
    slots: [vehicleCard, optional(deedCopy)],
  },
  {
    id: 5,
    subject: 'Declararea unui vehicul de marfă de peste 12 tone',
    sections: [
      capacity,
      section(
        'Vehiculul',
        select('tip_mijloc_transport_tonaj', 'Numărul de axe', ['Două axe', 'Trei axe', 'Patru axe']),
        select('tip_suspensie', 'Suspensia', ['Pneumatică', 'Alt sistem']),
        make,
        chassis,
        year,
        number('masa_autorizata', 'Masa maximă autorizată (kg)'),
        acquired,
      ),
    ],
    slots: [vehicleCard, deedCopy, optional(slot('itp_valabil', 'Dovada inspecției tehnice')), powerOfAttorney],
  },
  {
    id: 6,
    subject: 'Scoaterea din evidență a unui vehicul',
    sections: [
      section('Vehiculul', make, chassis),
      section('Scoaterea din evidență', select('act_instrainare', 'Motivul', ['Vânzare', 'Casare', 'Furt']), ended),
      when('act_instrainare', { 1: [section('Vânzarea', number('valoare', 'Prețul de vânzare (lei)'))] }),
    ],
    slots: [disposal, optional(vehicleCard)],
  },
  {
    id: 18,
    subject: 'Declararea unui moped',
    sections: [section('Mopedul', mopedKind, make, chassis, year, engineSize, acquired)],
    slots: [vehicleCard, deedCopy],
  },
  {
    id: 21,
    subject: 'Scoaterea din evidență a unui moped',
    sections: [section('Mopedul', mopedKind, make, chassis, ended)],
    slots: [disposal],
  },
  {
    id: 27,
    subject: 'Declararea unei ambarcațiuni',
    sections: [section('Ambarcațiunea', boatKind, make, hull, number('an_fabricatie', 'Anul fabricației'), acquired)],
    slots: [boatPapers, deedCopy],
  },
  {
    id: 28,
    subject: 'Scoaterea din evidență a unei ambarcațiuni',
    sections: [section('Ambarcațiunea', boatKind, hull, ended)],
    slots: [disposal, optional(boatPapers)],
  },
  {
    id: 32,
    subject: 'Certificat fiscal pentru un vehicul',
    sections: [
      capacity,
      section('Vehiculul', make, chassis, optional(textarea('observatii_necesitate', 'Observații'))),
    ],
    slots: [idCard, vehicleCard, powerOfAttorney],
  },
]
