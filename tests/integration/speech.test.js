import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { speechHandlers } from '../../src/main/bridge/handlers/speech.ts'
import { createEspeakSpeech } from '../../src/main/devices/espeak-speech.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'

const sandbox = useSandbox()
const manner = { language: 'ro', volumePercent: 100, wordsPerMinute: 150 }
const GREETING = { text: 'Bună ziua', manner, isAskedFor: true }
const startWith = (env) =>
  startMain(sandbox, { handlers: ({ visits }) => speechHandlers(createEspeakSpeech({ env }), visits) })

test('speech stops on request and with the visit, and leaves no word in the log', async () => {
  const folder = scratchFolder()
  // Nobody reads this pipe, so the voice never finishes by itself.
  const [pipe, alsa] = [join(folder, 'sound'), join(folder, 'alsa.conf')]
  execFileSync('mkfifo', [pipe])
  writeFileSync(alsa, `pcm.!default { type file; file "${pipe}"; slave.pcm { type null } }`)
  const main = await startWith({ ALSA_CONFIG_PATH: alsa, PULSE_SERVER: `unix:${folder}/no-pulse` })

  const first = main.value('speech.say', GREETING)
  await main.value('speech.stop')
  expect(await first).toBe('stopped')
  const second = main.call('speech.say', GREETING)
  await main.call('visit.end')
  expect((await second).failure).toEqual({ kind: 'cancelled' })
  expect(JSON.stringify(main.events)).not.toContain('ziua')
})

test('without eSpeak NG the page is told to try the system', async () => {
  const main = await startWith({ PATH: scratchFolder() })
  expect(await main.value('speech.say', GREETING)).toBe('no-voice')
})
