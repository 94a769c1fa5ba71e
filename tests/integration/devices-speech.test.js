import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { createEspeakSpeech } from '../../src/main/devices/espeak-speech'

const done = { ok: true, value: null }
const failed = (kind) => ({ ok: false, failure: { kind } })

let folder, sound, env
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'dgitl-speech-'))
  sound = join(folder, 'sound.raw')
  // The loudspeaker is a file.
  writeFileSync(
    join(folder, 'alsa.conf'),
    `pcm.!default { type file; truncate false; file "${sound}"; slave.pcm { type null } }`,
  )
  env = { ALSA_CONFIG_PATH: join(folder, 'alsa.conf'), PULSE_SERVER: `unix:${folder}/no-pulse` }
})
afterEach(() => rmSync(folder, { recursive: true }))

async function soundOf(text, language = 'ro') {
  for (const name of readdirSync(folder)) if (name.startsWith('sound')) rmSync(join(folder, name))
  expect(await createEspeakSpeech({ env }).speak(text, language)).toEqual(done)
  return readFileSync(sound)
}

const soundAlike = async (first, second) => (await soundOf(...first)).equals(await soundOf(...second))

test('it speaks each language in its own voice, diacritics included', async () => {
  expect(await createEspeakSpeech({ env }).available()).toBe(true)
  expect((await soundOf('Bună ziua')).some((byte) => byte !== 0)).toBe(true)
  expect(await soundAlike(['total', 'ro'], ['total', 'en'])).toBe(false)
  expect(await soundAlike(['fată'], ['față'])).toBe(false)
  expect(await soundAlike(['față'], ['față'.normalize('NFD')])).toBe(true)
})

test('text is never taken for an option, phonemes or a command', async () => {
  expect((await soundOf('--version')).length).toBeGreaterThan(10_000)
  expect(await soundAlike(['[[taxe]]'], ['  taxe  '])).toBe(true)
  expect(await soundAlike(['\u00010A taxe'], [' 0A taxe'])).toBe(true)
})

test('a new utterance, stop(), the signal and the deadline each end speech', async () => {
  // Nobody reads this pipe, so the voice never finishes by itself.
  execFileSync('mkfifo', [sound])
  writeFileSync(env.ALSA_CONFIG_PATH, `pcm.!default { type file; file "${sound}"; slave.pcm { type null } }`)
  const speech = createEspeakSpeech({ env })
  const first = speech.speak('unu', 'ro')
  const second = speech.speak('doi', 'ro')
  expect(await first).toEqual(failed('cancelled'))
  speech.stop()
  expect(await second).toEqual(failed('cancelled'))
  expect(await speech.speak('trei', 'ro', AbortSignal.timeout(200))).toEqual(failed('cancelled'))
  expect(await createEspeakSpeech({ env, deadlineMs: 300 }).speak('patru', 'ro')).toEqual(failed('timeout'))
})

test('without eSpeak NG it says so', async () => {
  const speech = createEspeakSpeech({ env: { PATH: folder } })
  expect(await speech.available()).toBe(false)
  expect(await speech.speak('unu', 'ro')).toEqual(failed('not-found'))
})
