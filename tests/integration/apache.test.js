// What only a real web server and PHP can show about uploads.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:https'
import { json } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { uploadFile } from '../../src/main/backend/files.ts'
import { startApache } from '../support/apache.js'
import { startMain, useSandbox } from '../support/main.js'
import { samplePdf } from '../support/sample-files.js'

const MB = 1024 * 1024
const sandbox = useSandbox()
let apache
beforeAll(async () => {
  apache = await startApache(sandbox.url)
})
afterAll(() => apache.stop())

const pdfOf = (size) => Buffer.concat([samplePdf()], size)

async function upload(size) {
  const main = await startMain(sandbox, { config: { backend: { url: apache.url, caFile: apache.caFile } } })
  return uploadFile(main.visits.current.api, {
    name: 'Declarație.pdf',
    bytes: pdfOf(size),
    mediaType: 'application/pdf',
  })
}

test('PHP gets the whole file, under its name', async () => {
  expect((await upload(MB)).value).toMatchObject({ original_name: 'Declarație.pdf', size: MB })
})

test('a file over PHP’s limit of 8 MB is refused for that reason', async () => {
  expect((await upload(9 * MB)).failure).toEqual({ kind: 'request-too-large' })
})

test('an upload without a length is lost, and the sandbox alone loses it too', async () => {
  const form = new FormData()
  form.set('file', new File([pdfOf(MB)], 'act.pdf'))
  const encoded = new Response(form)
  const headers = { 'Content-Type': encoded.headers.get('content-type'), Authorization: 'Bearer' }
  const bytes = Buffer.from(await encoded.arrayBuffer())
  const path = '/api/upload-file-register'
  const noFile = { errors: { message: ['Nu a fost trimis niciun fișier.'] } }

  const sent = request(apache.url + path, { method: 'POST', headers, ca: readFileSync(apache.caFile) })
  sent.write(bytes)
  const [answer] = await once(sent.end(), 'response')
  expect(await json(answer)).toMatchObject(noFile)

  const body = new Blob([bytes]).stream()
  const direct = await fetch(sandbox.url + path, { method: 'POST', headers, body, duplex: 'half' })
  expect(await direct.json()).toMatchObject(noFile)
})
