// A bare HTTP client for testing the sandbox itself, with none of the app in between.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startSandbox } from '../../src/sandbox/server.ts'
import { sandboxControl } from 'dgitl-kiosk/testing/sandbox'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** `get`, `post` and `upload` take a path under `/api/` and give the response wrapper. */
export function wireClient(url, token = '') {
  const raw = (path, init) =>
    fetch(`${url}/api/${path}`, {
      ...init,
      headers: { Authorization: `Bearer ${token}`, Connection: 'close', ...init?.headers },
    })
  const json = async (path, init) => (await raw(path, init)).json()
  return {
    token,
    raw,
    get: json,
    post: (path, body) =>
      json(path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }),
    upload(name = 'act.pdf', content = '%PDF-1.4 act') {
      const body = new FormData()
      body.set('file', new File([content], name))
      return json('upload-file-register', { method: 'POST', body })
    },
  }
}

/** A sandbox that lasts for the current test. */
export async function openSandbox(dataDir = temporaryFolder()) {
  const sandbox = await startSandbox({ dataDir })
  onTestFinished(sandbox.close)
  const visitor = wireClient(sandbox.url)
  async function signIn({ identifier, password }) {
    const { data } = await visitor.post('auth/login-cnp', { cnp_cui: identifier, password })
    return wireClient(sandbox.url, data.token)
  }
  return { ...sandbox, dataDir, visitor, signIn, control: sandboxControl(sandbox.url) }
}

export const refusal = (answer) => answer.errors.message?.at(-1)

export async function pdfText(response) {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const loading = getDocument({ data: await response.bytes() })
  onTestFinished(() => loading.destroy())
  const { items } = await (await (await loading.promise).getPage(1)).getTextContent()
  return items.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('')
}
