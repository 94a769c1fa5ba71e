import { accept, refuse, tolerate, type Parsed } from './parsed'
import { compact } from './typing'

export const VIN_LENGTH = 17
/** The bar code on a vehicle or its papers may start with an I, for "import", which is not part of the number. */
const IMPORT_MARK = /^I(?=[A-HJ-NPR-Z\d]{17}$)/

/** European makers use no check digit. Old chassis numbers are shorter and may hold any letter, so they only warn. */
export function parseVin(typed: string): Parsed {
  const vin = compact(typed).replace(IMPORT_MARK, '')
  if (!vin) return refuse('required')
  if (/[^A-Z\d]/.test(vin)) return refuse('lettersAndDigitsOnly')
  if (vin.length > VIN_LENGTH) return refuse('vinTooLong', { count: vin.length })
  if (vin.length < VIN_LENGTH) return tolerate(vin, 'vinShort', { count: vin.length })
  const letter = /[IOQ]/.exec(vin)?.[0]
  return letter ? refuse('vinLetter', { letter, digit: letter === 'I' ? '1' : '0' }) : accept(vin)
}
