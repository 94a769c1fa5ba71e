// Fills in answers from the tax roll, the office's list of a taxpayer's vehicles, buildings and land. The tax roll
// describes each in free text, so only what can be read from it with confidence is used.
import type { Asset } from '../contract/certificate'
import { foldForSearch } from '../text'
import type { Field } from './model'

/** These declare a vehicle that is not on the tax roll yet. */
const NEW_VEHICLE_FORMS = [4, 5, 18, 27]

const BOAT = /ambarcat|barca|pe apa/
const VEHICLE = /transport|vehicul|auto|moped|moto|remorc|scuter/
const MOPED = /moped|scuter/
const LAND = /teren/
const BUILDING = /cladir|imobil|apartament|locuint|construct|casa/

const VIN = /\b(?=[A-Z]*\d)[A-HJ-NPR-Z\d]{17}\b/
const PLATE = /\b[A-Z]{1,2}[ -]?\d{2,3}[ -]?[A-Z]{3}\b/
const STREET_KIND = /^(str|bd|b-dul|bulevardul|cal|sos|aleea|intr|splaiul|piata|drumul|prelungirea)/
/** Such as `nr. 12A` or `bl. A3`. The value has a digit or is one letter, so a street's name is not taken for one. */
const labelled = (label: string) =>
  new RegExp(
    String.raw`(?:^|[\s,])(?:${label})(?:[.:]\s*|\s+)([\w/-]*\d[\w/-]*(?: bis)?|[A-Z]|parter)(?![^\s,;.])`,
    'i',
  )
const ADDRESS_PARTS = {
  numar: labelled('nr|num[aă]r(?:ul)?'),
  bloc: labelled('bl|bloc'),
  scara: labelled('sc|scara'),
  etaj: labelled('et|etaj'),
  apartament: labelled('ap|apartament'),
}

/** By the dotted path of the field that takes each. */
type Facts = Record<string, string | undefined>

function vehicleFacts({ description }: Asset): Facts {
  const [first = ''] = description.split(/[,;]/)
  const make = first
    .replace(VIN, '')
    .replace(PLATE, '')
    .replace(/^\s*marca:?|\b(seri[ae] (de )?[sș]asiu|VIN\b|nr\.).*$/gi, '')
  return {
    'informatii.marca': make.replace(/^[\s-]+|[\s-]+$/g, ''),
    'informatii.serie_sasiu': VIN.exec(description)?.[0],
  }
}

function addressParts(address: string): Facts {
  const parts = Object.entries(ADDRESS_PARTS).map(([key, pattern]) => [key, pattern.exec(address)?.[1]] as const)
  const found = Object.fromEntries(parts)
  const pieces = address.split(',').map((piece) => piece.trim())
  const line = pieces.find((piece) => STREET_KIND.test(foldForSearch(piece))) ?? pieces[0] ?? ''
  const street = Object.values(ADDRESS_PARTS).reduce((rest, pattern) => rest.replace(pattern, ''), line)
  // Without a label, the number is the last word of the street's line.
  const unlabelled = found.numar ? null : /^(.*\S)\s+(\d[\w/-]*)$/.exec(street)
  return { ...found, strada: (unlabelled?.[1] ?? street).trim(), numar: found.numar ?? unlabelled?.[2] }
}

function propertyFacts({ address, description }: Asset, areaKey: string): Facts {
  const parts = Object.entries(addressParts(address))
  const within = (group: string) => parts.map(([key, value]) => [`${group}.${key}`, value] as const)
  return {
    ...Object.fromEntries([...within('adresa_proprietate'), ...within('adresa_scutire')]),
    [`informatii.${areaKey}`]: /(\d[\d.,]*)\s*(?:m²|m2|mp)/.exec(description)?.[1],
  }
}

export type AssetKind = 'vehicle' | 'moped' | 'boat' | 'building' | 'land' | 'other'

export function kindOfAsset(asset: Asset): AssetKind {
  const kind = foldForSearch(asset.kind)
  if (BOAT.test(kind)) return 'boat'
  if (VEHICLE.test(kind)) return MOPED.test(kind) ? 'moped' : 'vehicle'
  if (BUILDING.test(kind)) return 'building'
  return LAND.test(kind) ? 'land' : 'other'
}

function factsOf(asset: Asset): Facts {
  const kind = kindOfAsset(asset)
  if (kind === 'vehicle' || kind === 'moped') return vehicleFacts(asset)
  if (kind === 'building') return propertyFacts(asset, 'suprafata')
  return kind === 'land' ? propertyFacts(asset, 'suprafata_teren') : {}
}

/** Whether these fields ask which of the citizen's vehicles or properties is meant. */
export const asksForAsset = (formId: number, fields: Field[]) =>
  fields.some(({ path }) => {
    const dotted = path.join('.')
    if (/^adresa_(proprietate|scutire)\.strada$/.test(dotted)) return true
    return dotted === 'informatii.serie_sasiu' && !NEW_VEHICLE_FORMS.includes(formId)
  })

/** What the tax roll's entry says for these fields, by field name. */
export function answersFrom(asset: Asset, fields: Field[]): Record<string, string> {
  const facts = factsOf(asset)
  return Object.fromEntries(
    fields.flatMap(({ name, path, kind }) => {
      const fact = kind !== 'choice' && kind !== 'tick' && facts[path.join('.')]
      return fact ? [[name, fact] as const] : []
    }),
  )
}
