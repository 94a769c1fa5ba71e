import { z } from 'zod'
import type { Citizen } from '../../shared/contract/session'
import { optionalNumber, text } from './wire'

const CNP_LENGTH = 13

function kindOf(type: number | undefined, taxId: string): Citizen['kind'] {
  if (type === 1) return 'person'
  if (type === 2) return 'company'
  return taxId !== '' && taxId.length < CNP_LENGTH ? 'company' : 'person'
}

function phoneOf(international: string, dialCode: string, national: string) {
  if (international !== '' || national === '') return international
  if (dialCode === '' || national.startsWith('+')) return national
  return `+${dialCode.replace('+', '')}${national.replace(/^0/, '')}`
}

/** The user record of sign-in and find-details. */
export const wireUser = z
  .object({
    nume: text,
    prenume: text,
    email: text,
    cnp: text,
    type: optionalNumber,
    telefon: text,
    dialcode: text,
    international_number: text,
    ci_serie: text,
    ci_numar: text,
    f_nume: text,
    f_reg_com: text,
  })
  .transform((user): Citizen => ({
    kind: kindOf(user.type, user.cnp),
    surname: user.nume,
    firstName: user.prenume,
    email: user.email,
    taxId: user.cnp,
    phone: phoneOf(user.international_number, user.dialcode, user.telefon),
    idCardSeries: user.ci_serie,
    idCardNumber: user.ci_numar,
    companyName: user.f_nume,
    tradeRegister: user.f_reg_com,
  }))
