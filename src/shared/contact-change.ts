import { cleaned } from './values/cleaned'
import { parsePhone } from './values/phone'

interface Contact {
  email: string
  phone: string
}

const sameForm = {
  email: (email: string) => email.trim().toLowerCase(),
  phone: (phone: string) => cleaned(parsePhone(phone)) ?? phone,
}

export const changesPhone = (before: string, after: string) => sameForm.phone(before) !== sameForm.phone(after)

/** Whoever sets the email or the phone can reset the password, so such a change asks for the current one. */
export const changesContact = (before: Contact, after: Contact) =>
  sameForm.email(before.email) !== sameForm.email(after.email) || changesPhone(before.phone, after.phone)
