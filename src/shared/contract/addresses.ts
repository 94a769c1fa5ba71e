import { z } from 'zod'
import { countyName } from '../counties'
import { parseName, parseText } from '../values'
import { action, backendId, noInput, read, returns } from './method'
import { typed, typedOrBlank } from './typed'

const addressKind = z.enum(['home', 'office'])
export type AddressKind = z.infer<typeof addressKind>

/** A saved address. What it lacks is an empty string. */
export interface Address {
  id: string
  kind: AddressKind
  countyId: string
  countyName: string
  town: string
  sector: string
  street: string
  number: string
  building: string
  staircase: string
  floor: string
  flat: string
  remarks: string
}

const optionalText = typedOrBlank(parseText)

export const addressMethods = {
  'addresses.list': read({ access: 'citizen', input: noInput, output: returns<Address[]>() }),
  /** With no `id` it adds an address. The backend does not say which id it gave. */
  'addresses.save': action({
    access: 'citizen',
    citizenConfirms: 'nothing',
    invalidates: ['addresses.list'],
    input: z.object({
      id: backendId.optional(),
      kind: addressKind,
      countyId: z.string().refine((id) => countyName(id) !== undefined),
      town: typed(parseName),
      sector: z.string().regex(/^[1-6]?$/),
      street: typed(parseName),
      number: typed(parseText),
      building: optionalText,
      staircase: optionalText,
      floor: optionalText,
      flat: optionalText,
      remarks: optionalText,
    }),
    output: returns<null>(),
  }),
  'addresses.delete': action({
    access: 'citizen',
    citizenConfirms: 'nothing',
    invalidates: ['addresses.list'],
    input: z.object({ id: backendId }),
    output: returns<null>(),
  }),
}
