// Rules for the fields that several account calls share.
import { z } from 'zod'
import { digits } from '../http/wire'

export const name = z.string().trim().min(2).max(60)
export const email = z.email('Adresa de email nu este validă.').max(50).toLowerCase()

export const newPassword = z
  .object({
    password: z
      .string()
      .min(8, 'Parola trebuie să aibă cel puțin 8 caractere.')
      .max(50, 'Parola poate avea cel mult 50 de caractere.'),
    password_confirmation: z.string(),
  })
  .refine((body) => body.password === body.password_confirmation, 'Parolele nu coincid.')

const phoneDigits = z
  .string()
  .transform((typed) => typed.replace(/[\s-]/g, ''))
  .pipe(z.string().regex(/^\+?\d{6,20}$/, 'Numărul de telefon nu este valid.'))

/** Reads the wire's phone object into the fields of the user record. */
export const phone = z
  .object({
    dialCode: z.string().regex(/^\+\d{1,4}$/),
    internationalNumber: phoneDigits,
    isoCode: z.string().regex(/^[a-z]{2}$/),
    nationalNumber: phoneDigits,
  })
  .transform((sent) => ({
    telefon: sent.nationalNumber,
    dialcode: sent.dialCode,
    isocode: sent.isoCode,
    international_number: sent.internationalNumber,
  }))

export const isPerson = (identifier: string) => identifier.length === 13

const weigh = (body: string, weights: string) =>
  [...body.padStart(weights.length, '0')].reduce((sum, digit, at) => sum + Number(digit) * Number(weights[at]), 0)

/** Completes the first twelve digits of a CNP, or all but the last of a CUI. */
export function withCheckDigit(body: string): string {
  if (body.length !== 12) return body + (((weigh(body, '753217532') * 10) % 11) % 10)
  const remainder = weigh(body, '279146358279') % 11
  return body + (remainder === 10 ? 1 : remainder)
}

const hasRightCheckDigit = (identifier: string) =>
  (isPerson(identifier) || /^[1-9]\d{1,9}$/.test(identifier)) && withCheckDigit(identifier.slice(0, -1)) === identifier

export const cnpOrCui = digits.refine(hasRightCheckDigit, 'CNP-ul sau CUI-ul nu este valid.')
