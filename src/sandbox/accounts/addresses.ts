import { Hono } from 'hono'
import { z } from 'zod'
import { type Env, filled, id, idParam, ok, refuse, withBody } from '../http/wire'
import type { Store } from '../store'
import { name } from './fields'

export const HOME = '1'
export const OFFICE = '2'

export const COUNTIES = new Map(
  `Alba, Arad, Argeș, Bacău, Bihor, Bistrița-Năsăud, Botoșani, Brăila, Brașov, Buzău, Călărași, Caraș-Severin, Cluj,
   Constanța, Covasna, Dâmbovița, Dolj, Galați, Giurgiu, Gorj, Harghita, Hunedoara, Ialomița, Iași, Ilfov, Maramureș,
   Mehedinți, Mureș, Neamț, Olt, Prahova, Sălaj, Satu Mare, Sibiu, Suceava, Teleorman, Timiș, Tulcea, Vâlcea, Vaslui,
   Vrancea, București`
    .split(/,\s+/)
    .map((county, index) => [String(index + 1), county]),
).set('99', 'Altul')

const optional = z
  .string()
  .trim()
  .max(500)
  .nullish()
  .transform((text) => text || null)

const address = z.object({
  id: z.literal('').or(id),
  type: z.enum([HOME, OFFICE]),
  judet: z.string().refine((county) => COUNTIES.has(county), 'Județul nu este valid.'),
  oras: name,
  strada: name,
  numar: filled,
  sector: z.enum(['-1', '1', '2', '3', '4', '5', '6']),
  bloc: optional,
  scara: optional,
  etaj: optional,
  apartament: optional,
  observatii: optional,
})

const notFound = () => refuse('Adresa nu a fost găsită.', 404)

export function addressRoutes(store: Store) {
  const app = new Hono<Env>().basePath('/cetatean/address')

  app.get('/list', (c) => {
    const listed = store.addresses.ownedBy(c.var.account.id).map((saved) => ({
      ...saved,
      owner: undefined,
      judet_name: COUNTIES.get(saved.judet),
      sector_name: saved.sector === '-1' ? null : `Sector ${saved.sector}`,
    }))
    const offices = listed.filter(({ type }) => type === OFFICE)
    // The web portal's screens use two different names for the list of registered offices, so both are sent.
    return ok({ domiciliu: listed.filter(({ type }) => type === HOME), sediu: offices, sediu_social: offices })
  })

  app.post(
    '/save',
    withBody(address, ({ id, ...fields }, c) => {
      const { account } = c.var
      if (fields.type === OFFICE && account.user.type !== 2) return refuse('Doar o firmă poate avea sediu social.')
      if (id === '') store.addresses.add(account.id, fields)
      else if (store.addresses.getOwned(account.id, id)) store.addresses.update(id, fields)
      else return notFound()
      return ok()
    }),
  )

  app.get('/delete/:id', (c) => {
    const saved = store.addresses.getOwned(c.var.account.id, idParam(c))
    if (!saved) return notFound()
    store.addresses.remove(saved.id)
    return ok()
  })

  return app
}
