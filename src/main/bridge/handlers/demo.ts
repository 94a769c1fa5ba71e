import type { demoMethods } from '../../../shared/contract/demo'
import { fail, mapResult } from '../../../shared/result'
import { advanceDemo, fetchDemoOverview } from '../../backend/demo'
import type { Services } from '../services'
import type { HandlersOf } from '../gate'

export const demoHandlers = ({ config, client }: Services): HandlersOf<typeof demoMethods> => ({
  'demo.overview': async (_input, visit) => {
    if (config.backend !== 'sandbox') return fail('forbidden')
    return mapResult(await fetchDemoOverview(client), ({ accounts, messages }) => ({
      accounts,
      // Even in a demo, messages sent during an earlier visit are not shown.
      messages: messages
        .filter(({ sentAt }) => sentAt >= visit.createdAtMs)
        .sort((a, b) => b.sentAt - a.sentAt)
        .map(({ id, to, text }) => ({ id, to, text })),
    }))
  },
  'demo.advance': () => (config.backend === 'sandbox' ? advanceDemo(client) : fail('forbidden')),
})
