// Control calls with which a tester sets their own scene: people, the office's answers and texts, and the date.
import { Hono } from 'hono'
import { z } from 'zod'
import { officeNoon } from '../format'
import { type Env, filled } from '../http/wire'
import { answer, officeAnswer, registrationNumber } from '../requests/progress'
import type { Store } from '../store'
import { announcement, datedCalendar, faq, ownForm, settings } from '../store/records'
import { addCitizen, newCitizen } from './citizens'
import { command, Refusal } from './command'

export function sceneRoutes(store: Store) {
  const app = new Hono<Env>()

  function setClockOffset(seconds: number) {
    const offset = settings.shape.clockOffsetSeconds.safeParse(seconds)
    if (!offset.success) throw new Refusal('The clock stays within 30 years of today.')
    store.settings.set({ ...store.settings.get(), clockOffsetSeconds: offset.data })
  }

  app.post(
    '/citizens',
    command(newCitizen, (citizen) => addCitizen(store, citizen)),
  )
  app.post(
    '/answers',
    command(officeAnswer.extend({ request: z.union([z.int(), filled]).transform(String) }), ({ request, ...said }) => {
      const found = store.requests.all().find((each) => [String(each.id), registrationNumber(each)].includes(request))
      if (!found) throw new Refusal(`No request has the id or the number ${request}`)
      store.atomically(() => answer(store, found, said))
    }),
  )
  app.post(
    '/forms',
    command(ownForm, (form) => store.ownForms.set([...store.ownForms.get().filter(({ id }) => id !== form.id), form])),
  )
  app.post(
    '/faq',
    command(z.strictObject({ entries: z.array(faq) }), ({ entries }) => store.faq.set(entries)),
  )
  app.post(
    '/announcements',
    command(z.strictObject({ entries: z.array(announcement) }), ({ entries }) => store.announcements.set(entries)),
  )
  app.post(
    '/date',
    command(datedCalendar, ({ date, ...days }) => {
      setClockOffset(Math.ceil((officeNoon(date) - Date.now()) / 1000))
      store.calendar.set(days)
    }),
  )
  app.post(
    '/skip-time',
    command(z.strictObject({ seconds: z.number().nonnegative() }), ({ seconds }) =>
      setClockOffset(store.settings.get().clockOffsetSeconds + seconds),
    ),
  )

  return app
}
