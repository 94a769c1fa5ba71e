import { isDeepStrictEqual } from 'node:util'
import { Hono } from 'hono'
import { z } from 'zod'
import { digits, type Env, id, ok, refuse, withBody } from '../http/wire'
import { ASSETS } from '../seed/requests'
import type { Store } from '../store'
import type { Account } from '../store/records'
import { addressProblem, applicantAddresses } from './applicant'
import { register } from './progress'

const PURPOSES = { '0': 'conform specificațiilor', '1': 'vânzare', '2': 'succesiune' }

const application = applicantAddresses.extend({
  persoanaId: id,
  loaded: z.array(digits).min(1, 'Selectați cel puțin o matricolă.'),
  matricole: z.array(z.unknown()),
  matricole_all: z.boolean(),
  matricole_text: z.string(),
  operatie: z.enum(['0', '1', '2']),
  scopcf: z.enum(['0', '1', '2']),
  fara_patrimoniu: z.literal([0, '0', '1']),
  specificatii: z.string(),
  alte_mentiuni: z.string(),
})

const taxRoll = (store: Store, account: Account) => ({
  persoanaId: 880_000 + account.id,
  matricole: store.rolls.ownedBy(account.id)[0]?.assets ?? ASSETS[account.user.cnp] ?? [],
})

export function certificateRoutes(store: Store) {
  const app = new Hono<Env>().basePath('/dgitl')

  app.get('/cf-get-matricole', (c) => ok(taxRoll(store, c.var.account)))

  app.post(
    '/process-certificat-fiscal-request',
    withBody(application, (sent, { var: { account, json } }) => {
      const problem = addressProblem(store, account, sent)
      if (problem) return refuse(problem)
      const { persoanaId, matricole } = taxRoll(store, account)
      const chosen = matricole.filter(({ matricola }) => sent.loaded.includes(String(matricola)))
      const isOwnTaxRoll = sent.persoanaId === persoanaId && isDeepStrictEqual(sent.matricole, matricole)
      if (!isOwnTaxRoll || chosen.length !== sent.loaded.length)
        return refuse('Matricolele nu corespund rolului fiscal.')

      const listed = sent.fara_patrimoniu === '1' ? [] : chosen
      const assets = listed.map(({ numeTip, descriere, adresa }) => `${numeTip}: ${descriere} (${adresa})`)
      const { id, createdAt } = register(store, account.id, {
        subject: 'Certificat de atestare fiscală',
        certificate: { purpose: PURPOSES[sent.scopcf], assets },
      })
      store.submissions.add(account.id, { kind: 'certificate', requestId: id, payload: json, receivedAt: createdAt })
      return ok({ id })
    }),
  )

  return app
}
