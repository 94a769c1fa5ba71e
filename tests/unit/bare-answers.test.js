// The web client reads no `status_code` in the answers to these two calls.
import { describe, expect, test } from 'vitest'
import { Api } from '../../src/main/backend/api.ts'
import { requestLink } from '../../src/main/backend/charges.ts'
import { uploadFile } from '../../src/main/backend/files.ts'
import { fail, ok } from '../../src/shared/result.ts'

function answering(status, json) {
  const client = { send: async () => ok({ status, headers: {}, body: Buffer.from(JSON.stringify(json)) }) }
  return new Api(client, { freshToken: async () => ok('') }, new AbortController().signal)
}

const LINK = 'https://pay.example/1'

describe.each([
  ['a payment link', (api) => requestLink(api, { linkPath: '/api/link', body: {} }, false), { link: LINK }, LINK],
  ['an upload', (api) => uploadFile(api, {}), { id: 7 }, { id: 7 }],
])('%s', (_name, ask, data, value) => {
  test.each([
    ['data and no status_code', 200, { data }, ok(value)],
    ['data and a status_code', 200, { status_code: 200, data }, ok(value)],
    ['data and a status_code that refuses', 200, { status_code: 400, data }, fail('unexpected')],
    ['data under an HTTP error', 500, { data }, fail('unexpected')],
    ['no data', 200, { message: 'Server Error' }, fail('unexpected')],
    ['a reason', 200, { data: null, errors: ['Nu'] }, fail({ kind: 'rejected', status: 200, messages: ['Nu'] })],
  ])('answered with %s', async (_answer, status, json, expected) => {
    expect(await ask(answering(status, json))).toEqual(expected)
  })
})
