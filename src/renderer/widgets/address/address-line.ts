import type { Address } from '../../../shared/contract/addresses'
import { BUCHAREST_ID } from '../../../shared/counties'

const part = (abbreviation: string, value: string) => value && `${abbreviation} ${value}`

/** As it is written on an envelope, which is the same in every language of the interface. */
export function addressLine(address: Address): string {
  return [
    [address.street, part('nr.', address.number)].filter(Boolean).join(' '),
    part('bl.', address.building),
    part('sc.', address.staircase),
    part('et.', address.floor),
    part('ap.', address.flat),
    part('Sector', address.sector),
    address.town,
    address.countyId !== BUCHAREST_ID && part('jud.', address.countyName),
  ]
    .filter(Boolean)
    .join(', ')
}
