import { z } from 'zod'
import type { InputOf } from '../../shared/contract'
import type { Address, AddressKind } from '../../shared/contract/addresses'
import { BUCHAREST_ID, countyName, SECTORS } from '../../shared/counties'
import type { Api } from './api'
import { id, list, successOnly, text } from './wire'

const WIRE_TYPES = { home: '1', office: '2' }
const NO_SECTOR = '-1'

const addressesOf = (kind: AddressKind) =>
  list(
    z
      .object({
        id,
        judet: text,
        judet_name: text,
        oras: text,
        sector: text,
        strada: text,
        numar: text,
        bloc: text,
        scara: text,
        etaj: text,
        apartament: text,
        observatii: text,
      })
      .transform((address): Address => ({
        id: address.id,
        kind,
        countyId: address.judet,
        countyName: countyName(address.judet) ?? address.judet_name,
        town: address.oras,
        sector: SECTORS.find((sector) => sector === address.sector) ?? '',
        street: address.strada,
        number: address.numar,
        building: address.bloc,
        staircase: address.scara,
        floor: address.etaj,
        flat: address.apartament,
        remarks: address.observatii,
      })),
  ).default([])

const addressBook = z.union([
  // The web portal's screens use two different names for the list of registered offices, so both are read.
  z
    .object({ domiciliu: addressesOf('home'), sediu: addressesOf('office'), sediu_social: addressesOf('office') })
    .transform((book) => [...book.domiciliu, ...(book.sediu_social.length > 0 ? book.sediu_social : book.sediu)]),
  // PHP writes an empty object as an empty list.
  z
    .tuple([])
    .nullable()
    .transform((): Address[] => []),
])

export const listAddresses = (api: Api) => api.get('/api/cetatean/address/list', addressBook)

/** Only Bucharest has sectors. */
export const sectorOf = ({ countyId, sector }: Pick<Address, 'countyId' | 'sector'>) =>
  (countyId === BUCHAREST_ID && sector) || NO_SECTOR

export function saveAddress(api: Api, address: InputOf<'addresses.save'>) {
  const json = {
    id: address.id ?? '',
    type: WIRE_TYPES[address.kind],
    judet: address.countyId,
    oras: address.town,
    sector: sectorOf(address),
    strada: address.street,
    numar: address.number,
    bloc: address.building,
    scara: address.staircase,
    etaj: address.floor,
    apartament: address.flat,
    observatii: address.remarks,
  }
  return api.commit('/api/cetatean/address/save', json, successOnly)
}

export const deleteAddress = (api: Api, addressId: string) =>
  api.call({ method: 'GET', path: `/api/cetatean/address/delete/${addressId}`, effect: 'commit' }, successOnly)
