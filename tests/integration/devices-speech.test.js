import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { createEspeakSpeech } from '../../src/main/devices/espeak-speech'

const done = { ok: true, value: null }
const manner = (changes) => ({ language: 'ro', volumePercent: 100, wordsPerMinute: 150, ...changes })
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

async function soundOf(text, changes) {
  for (const name of readdirSync(folder)) if (name.startsWith('sound')) rmSync(join(folder, name))
  expect(await createEspeakSpeech({ env }).speak(text, manner(changes))).toEqual(done)
  return readFileSync(sound)
}

const soundAlike = async (first, second) => (await soundOf(...first)).equals(await soundOf(...second))

test('it speaks each language in its own voice, diacritics included', async () => {
  expect(await createEspeakSpeech({ env }).available()).toBe(true)
  expect((await soundOf('Bună ziua')).some((byte) => byte !== 0)).toBe(true)
  expect(await soundAlike(['total'], ['total', { language: 'en' }])).toBe(false)
  expect(await soundAlike(['fată'], ['față'])).toBe(false)
  expect(await soundAlike(['față'], ['față'.normalize('NFD')])).toBe(true)
})

test('the volume and the speed change the sound', async () => {
  const peakOf = (sound) => Math.max(...new Int16Array(Uint8Array.from(sound).buffer))
  const usual = await soundOf('total')
  expect(peakOf(await soundOf('total', { volumePercent: 20 }))).toBeLessThan(peakOf(usual) / 2)
  expect(peakOf(await soundOf('total', { volumePercent: 200 }))).toBeGreaterThan(peakOf(usual))
  expect((await soundOf('total', { wordsPerMinute: 330 })).length).toBeLessThan(usual.length)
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
  const first = speech.speak('unu', manner())
  const second = speech.speak('doi', manner())
  expect(await first).toEqual(failed('cancelled'))
  speech.stop()
  expect(await second).toEqual(failed('cancelled'))
  expect(await speech.speak('trei', manner(), AbortSignal.timeout(200))).toEqual(failed('cancelled'))
  expect(await createEspeakSpeech({ env, deadlineMs: 300 }).speak('patru', manner())).toEqual(failed('timeout'))
})

test('without eSpeak NG it says so', async () => {
  const speech = createEspeakSpeech({ env: { PATH: folder } })
  expect(await speech.available()).toBe(false)
  expect(await speech.speak('unu', manner())).toEqual(failed('not-found'))
})
