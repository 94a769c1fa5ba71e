import type { sessionMethods } from '../../../shared/contract/session'
import { ok } from '../../../shared/result'
import type { Services } from '../services'
import type { HandlersOf } from '../gate'

export const sessionHandlers = ({ config }: Services): HandlersOf<typeof sessionMethods> => ({
  'session.signIn': (credentials, { session }) =>
    session.signIn({ ...credentials, remember: credentials.remember && config.mode === 'counter' }),

  'session.current': async (_input, { session }) => {
    // A refused renewal ends the visit. An unreachable backend does not: the person keeps their place.
    await session.freshToken()
    const latest = await session.latestCitizen()
    if (latest.ok && latest.value !== session.citizen) await session.updateCitizen(latest.value)
    return ok(session.citizen ?? null)
  },
})
