import { BUCHAREST_ID, countyName } from '../counties'
import { foldForSearch } from '../text'
import type { Answers, Field } from './model'

const CITY = countyName(BUCHAREST_ID) ?? ''

/** For the county or the sector of an address: that address's fields, and the county's value for Bucharest. */
function addressOf(field: Field, fields: Field[]) {
  const [, prefix = '', key] = /^(.*?)(judet|sector)$/.exec(field.path.join('.')) ?? []
  const sibling = (name: string) => fields.find(({ path }) => path.join('.') === prefix + name)
  const county = key ? sibling('judet') : undefined
  if (county?.kind !== 'choice') return undefined
  const city = county.options.find(
    ({ label }) => typeof label === 'string' && foldForSearch(label).includes('bucuresti'),
  )
  return city && { county, city: city.value, town: sibling('oras'), sector: sibling('sector') }
}

/** For an optional sector, which no other county has: the name of the county's field, and its value for Bucharest. */
export function countyOfSector(field: Field, fields: Field[]) {
  const address = field.required ? undefined : addressOf(field, fields)
  return address?.sector?.name === field.name ? { name: address.county.name, city: address.city } : undefined
}

/** The answers that follow from a choice in an address: a sector lies in Bucharest, and Bucharest is its own town. */
export function impliedByPlace(changed: Field, fields: Field[], values: Answers['values']): Record<string, string> {
  const address = addressOf(changed, fields)
  if (!address) return {}
  const { county, city, sector } = address
  const town = address.town?.kind === 'choice' ? undefined : address.town
  const isBySector = changed === sector && Boolean(values[changed.name]) && !values[county.name]
  if (isBySector || values[county.name] === city) {
    return { ...(isBySector && { [county.name]: city }), ...(town && !values[town.name] && { [town.name]: CITY }) }
  }
  // Neither a sector nor the town that we filled in may stay behind in another county.
  return {
    ...(changed === county && sector && { [sector.name]: '' }),
    ...(town && values[town.name] === CITY && { [town.name]: '' }),
  }
}
