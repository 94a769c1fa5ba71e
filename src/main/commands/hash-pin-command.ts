import { EXIT_CODES } from '../base/exit-codes'
import { hashPin, isAcceptablePin } from '../config/pin-hash'
import { print, readSecret, refuse } from './console'

export async function printPinHash(operands: string[]) {
  if (operands.length > 0) {
    return refuse('The PIN is read from standard input: an argument would stay in the shell history.')
  }
  const pin = (await readSecret('New PIN: ', 'Again: '))?.trim()
  if (pin === undefined) return refuse('The PIN was not confirmed.')
  if (!isAcceptablePin(pin)) return refuse('A PIN has 6 to 12 digits, and is not a run such as 111111 or 123456.')
  print(await hashPin(pin))
  return EXIT_CODES.ok
}
