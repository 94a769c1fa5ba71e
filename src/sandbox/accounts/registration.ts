import { randomInt } from 'node:crypto'
import { Hono } from 'hono'
import { z } from 'zod'
import { maskedPhone } from '../format'
import { digits, type Env, filled, id, ok, refuse, withBody } from '../http/wire'
import type { Store } from '../store'
import { NOBODY } from '../store/table'
import { areGenuine, fileListText, unknownFile } from '../uploads'
import { checkCode, deliver, MAX_ATTEMPTS, sendCode } from './codes'
import { accountByEmail, accountByIdentifier } from './directory'
import { cnpOrCui, email, isPerson, name, newPassword, phone } from './fields'
import { hashPassword } from './passwords'

const applicant = z
  .object({
    nume: name,
    prenume: name,
    cnp: cnpOrCui,
    f_nume: z.string().trim().nullish(),
    f_reg_com: z.string().trim().nullish(),
    email,
    telefon: filled,
    phone,
    termeni_conditii: z.literal(true, 'Trebuie să acceptați termenii și condițiile.'),
  })
  .and(newPassword)
const papers = z.object({ file_ci_source: fileListText, file_cui_source: fileListText })
const identified = z.object({ cnp_cui: digits })
const confirmation = z.object({ id, format: z.enum(['sms', 'email']).default('sms') })

const notEnrolled = () => refuse('Nu există o înrolare pentru acest CNP sau CUI.')
const nothingToConfirm = () => refuse('Contul nu există sau a fost deja confirmat.')

export function registrationRoutes(store: Store) {
  const app = new Hono<Env>()

  /** An enrolment can no longer be used once its taxpayer has an account. */
  const openEnrolment = (identifier: string) =>
    store.enrolments.all().find(({ user }) => user.cnp === identifier && !accountByIdentifier(store, identifier))

  function register(body: z.infer<typeof applicant>) {
    const { nume, prenume, cnp, email } = body
    if (accountByIdentifier(store, cnp)) return refuse('Există deja un cont cu acest CNP sau CUI.')
    if (accountByEmail(store, email)) return refuse('Există deja un cont cu această adresă de email.')
    const company = isPerson(cnp) ? undefined : { f_nume: body.f_nume ?? '', f_reg_com: body.f_reg_com ?? '' }
    if (company && company.f_nume.length < 2) return refuse('Denumirea firmei este obligatorie.')

    const person = { nume, prenume, cnp, email, ci_serie: null, ci_numar: null, ...body.phone }
    const account = store.accounts.add(NOBODY, {
      user: { type: company ? 2 : 1, ...person, ...company },
      passwordHash: hashPassword(body.password),
      unconfirmed: 'sms',
    })
    const ticket = store.submissions.add(account.id, {
      kind: 'registration',
      payload: account.user,
      receivedAt: store.now(),
    })
    sendCode(store, account, 'confirm', 'sms')
    return ok({ id: ticket.id, id_cet: account.id, phone_no: maskedPhone(account.user.telefon) })
  }

  app.post(
    '/cetatean-register',
    withBody(applicant.and(papers), (body) => {
      if (body.file_ci_source.length === 0) return refuse('Copia actului de identitate este obligatorie.')
      if (!isPerson(body.cnp) && body.file_cui_source.length === 0) {
        return refuse('Copia certificatului de înregistrare este obligatorie.')
      }
      return areGenuine(store, NOBODY, [...body.file_ci_source, ...body.file_cui_source])
        ? register(body)
        : unknownFile()
    }),
  )

  app.post(
    '/cetatean-register-inrolat',
    withBody(applicant.and(z.object({ id_inrolare: id })), (body) =>
      store.enrolments.get(body.id_inrolare)?.user.cnp === body.cnp ? register(body) : notEnrolled(),
    ),
  )

  app.post(
    '/cetatean-register-check-cnp',
    withBody(identified, ({ cnp_cui }) =>
      ok({ registered: Boolean(accountByIdentifier(store, cnp_cui)), inrolat: Boolean(openEnrolment(cnp_cui)) }),
    ),
  )

  app.post(
    '/auth/check-pin-register',
    withBody(identified.extend({ pin: z.string().length(8, 'PIN-ul are 8 caractere.') }), ({ cnp_cui, pin }) => {
      const enrolment = openEnrolment(cnp_cui)
      if (!enrolment) return notEnrolled()
      if (enrolment.attemptsLeft === 0) return refuse('Prea multe încercări greșite. Solicitați un PIN nou.')
      if (enrolment.pin !== pin) {
        store.enrolments.update(enrolment.id, { attemptsLeft: enrolment.attemptsLeft - 1 })
        return refuse('PIN-ul introdus nu este corect.')
      }
      const { nume, prenume, cnp, telefon, email, f_nume = null, f_reg_com = null } = enrolment.user
      return ok({ nume, prenume, cnp, telefon, email, f_nume, f_reg_com, id_inrolare: enrolment.id })
    }),
  )

  app.post(
    '/cetatean-reset-pin-code-inrolare',
    withBody(identified, ({ cnp_cui }) => {
      const enrolment = openEnrolment(cnp_cui)
      if (!enrolment) return notEnrolled()
      const pin = String(randomInt(10_000_000, 100_000_000))
      store.enrolments.update(enrolment.id, { pin, attemptsLeft: MAX_ATTEMPTS })
      deliver(store, enrolment.user, 'sms', `Noul PIN de înrolare este ${pin}.`, pin)
      return ok({ phone: maskedPhone(enrolment.user.telefon) })
    }),
  )

  app.post(
    '/cetatean-resend-code',
    withBody(confirmation, ({ id, format }) => {
      const account = store.accounts.get(id)
      if (account?.unconfirmed !== format) return nothingToConfirm()
      sendCode(store, account, 'confirm', format)
      return ok()
    }),
  )

  app.post(
    '/cetatean-confirm-code',
    withBody(confirmation.extend({ code: filled }), ({ id, format, code }) => {
      const account = store.accounts.get(id)
      if (account?.unconfirmed !== format) return nothingToConfirm()
      const check = checkCode(store, account, 'confirm', code)
      if (!check.accepted) return refuse(check.reason)
      store.codes.remove(check.id)
      store.accounts.update(id, { unconfirmed: null })
      return ok()
    }),
  )

  return app
}
