import { EXIT_CODES } from '../base/exit-codes'
import { hashPin, isAcceptablePin } from '../config/pin-hash'
import { print, readSecret, refuse } from './console'

export async function printPinHash(operands: string[]) {
  if (operands.length > 0) {
    return refuse('The PIN is read from standard input or DGITL_SECRET: an argument would stay in the shell history.')
  }
  const read = await readSecret(['New PIN: ', 'Again: '], 'The PIN was not confirmed.')
  if ('refusal' in read) return refuse(read.refusal)
  const pin = read.secret.trim()
  if (!isAcceptablePin(pin)) return refuse('A PIN has 6 to 12 digits, and is not a run such as 111111 or 123456.')
  print(await hashPin(pin))
  return EXIT_CODES.ok
}
