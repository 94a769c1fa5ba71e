// The embedded sandbox's own routes. They are not the directorate's protocol and have no wrapper.
import { z } from 'zod'
import { fail, ok, type Result } from '../../shared/result'
import type { BackendClient, Call } from './client'
import { id, text } from './wire'

async function ask<Data>(client: BackendClient, call: Call, schema: z.ZodType<Data>): Promise<Result<Data>> {
  const answer = await client.send(call, '')
  if (!answer.ok) return answer
  return answer.value.status === 200 ? ok(schema.parse(JSON.parse(answer.value.body.toString()))) : fail('unexpected')
}

const overview = z.object({
  accounts: z.array(z.object({ label: text, identifier: text, email: text, password: text })),
  messages: z.array(z.object({ id, to: text, text, sentAt: z.number() })),
})

export const fetchDemoOverview = (client: BackendClient) =>
  ask(client, { method: 'GET', path: '/sandbox/demo', effect: 'read' }, overview)

export const advanceDemo = (client: BackendClient) =>
  ask(client, { method: 'POST', path: '/sandbox/advance', effect: 'write', json: {} }, z.object({ moved: z.number() }))
