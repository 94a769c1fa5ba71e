import { Hono } from 'hono'
import { type Env, idParam, ok, refuse, withBody } from '../http/wire'
import type { Store } from '../store'
import { areGenuine, unknownFile } from '../uploads'
import { addressProblem } from './applicant'
import { filledForm, formProblems } from './form-check'
import { findForm } from './forms'
import type { Taxpayer } from './forms/description'
import { register } from './progress'

const TAXPAYERS = new Map<string, Taxpayer>([
  ['persoanaFizica', 'person'],
  ['persoanaJuridica', 'company'],
])

/** A tester's form takes the place of ours with the same id. */
function servedForm(store: Store, id: number, taxpayer: Taxpayer) {
  const own = store.ownForms.get().find((form) => form.id === id)
  if (own) return (own.only ?? taxpayer) === taxpayer ? own : undefined
  const form = findForm(id, taxpayer)
  return form && { title: form.subject, informatii: form.sections, documente: form.slots }
}

const noSuchForm = () => refuse('Formularul nu este disponibil.', 404)

export function filingRoutes(store: Store) {
  const app = new Hono<Env>().basePath('/dgitl')

  app.get('/getFormInit/:person/:id', (c) => {
    const taxpayer = TAXPAYERS.get(c.req.param('person'))
    const form = taxpayer && servedForm(store, idParam(c), taxpayer)
    return form ? ok({ informatii: form.informatii, documente: form.documente, identificare: [] }) : noSuchForm()
  })

  // A form that is sent twice is stored twice: nothing shows that the real backend would notice.
  app.post(
    '/storeForm',
    withBody(filledForm, (sent, { var: { account, json } }) => {
      const form = servedForm(store, sent.idForm, account.user.type === 1 ? 'person' : 'company')
      if (!form) return noSuchForm()
      const problem = addressProblem(store, account, sent.subsemnatul) ?? formProblems(form.informatii, sent)[0]
      if (problem) return refuse(problem)
      const files = Object.values(sent.files).flat()
      if (!areGenuine(store, account.id, files)) return unknownFile()

      const { id, createdAt } = register(store, account.id, { subject: form.title, files })
      store.submissions.add(account.id, { kind: 'form', requestId: id, payload: json, receivedAt: createdAt })
      return ok({ id })
    }),
  )

  return app
}
