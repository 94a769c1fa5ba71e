import { accept, refuse, type Parsed } from './parsed'
import { tidy } from './typing'

const MAX_LENGTH = 50
const MAILBOX = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/
const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+([a-z]{2,}|xn--[a-z\d-]+)$/

/** Gives the address in lower case. Nothing else is mended: a guessed address may be someone else's. */
export function parseEmail(typed: string): Parsed {
  const email = tidy(typed).toLowerCase()
  if (!email) return refuse('required')
  if (email.length > MAX_LENGTH) return refuse('emailTooLong')
  if (email.includes(' ')) return refuse('emailSpace')
  if (email.includes(',')) return refuse('emailComma')
  if (/\P{ASCII}/u.test(email)) return refuse('emailDiacritics')
  const [mailbox = '', domain, ...more] = email.split('@')
  if (domain === undefined || more.length > 0) return refuse('emailAt')
  if (!MAILBOX.test(mailbox)) return refuse('emailMailbox')
  return DOMAIN.test(domain) ? accept(email) : refuse('emailDomain')
}
