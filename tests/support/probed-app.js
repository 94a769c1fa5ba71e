import { spawn } from 'node:child_process'
import { on, once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'

const ANSWER_DEADLINE_MS = 60_000

/** Page-side helpers that every script may use. */
const PRELUDE = `
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const until = async (find) => { for (;;) { const found = find(); if (found) return found; await painted() } }
  const named = (name) => [...document.querySelectorAll('button, a')].find((control) => control.textContent.trim() === name)
  const fill = (input, text) => { input.focus(); input.select(); document.execCommand('insertText', false, text) }
`

export async function launchProbed(appFolder, profile, env) {
  const electron = resolveElectron()
  const startedAtMs = performance.now()
  const child = spawn(
    electron.executable,
    ['--require', join(import.meta.dirname, 'probe.cjs'), appFolder, ...electron.args, `--user-data-dir=${profile}`],
    { env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] },
  )
  async function next(kind) {
    for await (const [message] of on(child, 'message', { signal: AbortSignal.timeout(ANSWER_DEADLINE_MS) })) {
      if (message[kind]) return message
    }
  }
  async function ask(message) {
    child.send(message)
    const { value, error } = await next('done')
    if (error) throw new Error(error)
    return value
  }
  await next('usable')

  return {
    pid: child.pid,
    launchMs: performance.now() - startedAtMs,
    nextUsable: () => next('usable'),
    /** Runs `action(argument)` in the page, with the prelude's helpers in scope. */
    inPage: (action, argument) =>
      ask({ script: `(() => { ${PRELUDE}; return (${action})(${JSON.stringify(argument)}) })()` }),
    press: (key) => ask({ key }),
    close: () => Promise.all([once(child, 'exit'), child.kill()]),
  }
}

/** Unlocked by default, so that its window is the yardstick's size. The sandbox runs apart and is not measured. */
export async function launchProbedKiosk({
  folder,
  sandbox,
  backend = { url: sandbox.url },
  locked = false,
  office,
  env,
}) {
  const configPath = join(folder, 'terminal.json')
  writeFileSync(configPath, JSON.stringify({ mode: 'kiosk', locked, backend, office }))
  const app = await launchProbed(projectRoot, join(folder, 'kiosk'), { DGITL_CONFIG: configPath, ...env })

  /* global until, named, fill, painted */
  const signIn = (account) =>
    app.inPage(async ({ identifier, password }) => {
      fill(document.querySelector('[name="taxId"]'), identifier)
      fill(document.querySelector('[name="password"]'), password)
      document.querySelector('[type="submit"]').click()
      await until(() => named('Deconectare') && document.querySelector('main h1'))
      await painted()
    }, account)

  /** Returns the milliseconds from the press to the next citizen's usable sign-in page. */
  async function signOut() {
    const startedAtMs = performance.now()
    await Promise.all([app.nextUsable(), app.inPage(() => void setTimeout(() => named('Deconectare').click()))])
    return performance.now() - startedAtMs
  }
  return { ...app, signIn, signOut }
}
