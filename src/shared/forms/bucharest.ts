import { BUCHAREST_ID, countyName } from '../counties'
import { foldForSearch } from '../text'
import type { Answers, Field } from './model'

const CITY = countyName(BUCHAREST_ID) ?? ''

/** The answers that follow from a choice in an address: a sector lies in Bucharest, and Bucharest is its own town. */
export function impliedByPlace(changed: Field, fields: Field[], values: Answers['values']): Record<string, string> {
  const [, prefix = '', key] = /^(.*?)(judet|sector)$/.exec(changed.path.join('.')) ?? []
  const sibling = (name: string) => fields.find((field) => field.path.join('.') === prefix + name)
  const [county, town] = [sibling('judet'), sibling('oras')]
  if (!key || county?.kind !== 'choice' || !town || town.kind === 'choice') return {}

  const city = county.options.find(
    ({ label }) => typeof label === 'string' && foldForSearch(label).includes('bucuresti'),
  )
  if (!city) return {}
  const isBySector = key === 'sector' && Boolean(values[changed.name]) && !values[county.name]
  // The town that we filled in must not stay behind in another county.
  if (!isBySector && values[county.name] !== city.value) return values[town.name] === CITY ? { [town.name]: '' } : {}
  return { ...(isBySector && { [county.name]: city.value }), ...(!values[town.name] && { [town.name]: CITY }) }
}
