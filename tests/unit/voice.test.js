import i18next from 'i18next'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { setLanguage } from '../../src/renderer/i18n/index.ts'
import { pronounce } from '../../src/renderer/kiosk/speech/pronounce.ts'
import { createVoice } from '../../src/renderer/kiosk/speech/voice.ts'
import { MAX_SPOKEN_LENGTH } from '../../src/shared/limits.ts'
import { ok } from '../../src/shared/result.ts'

beforeEach(() => vi.stubGlobal('speechSynthesis', { cancel() {} }))
afterEach(() => vi.unstubAllGlobals())

const line = (text, isMessage) => ({ words: () => text, isAskedFor: true, isMessage })
const settled = () => new Promise(setImmediate)

/** A voice whose lines last until the test ends them. */
function slowVoice() {
  const heard = []
  const ends = []
  const call = (name, { text }) => {
    heard.push(text ?? name)
    return new Promise((resolve) => name === 'speech.say' && ends.push(() => resolve(ok('said'))))
  }
  async function endLine() {
    ends.shift()()
    await settled()
  }
  const stores = { preferences: { getState: () => ({ language: 'ro' }) } }
  return { voice: createVoice({ call, stores }, () => heard.push('missing')), heard, endLine }
}

test('a line waits for the one before it, and hushing a silent voice calls nothing', async () => {
  const { voice, heard, endLine } = slowVoice()
  voice.say(line('unu'))
  voice.say(line('doi'))
  await settled()
  expect(heard).toEqual(['unu'])
  await endLine()
  await endLine()
  voice.hush()
  expect(heard).toEqual(['unu', 'doi'])
})

test('hushing drops the waiting lines, and the next line does not wait for the hushed one', async () => {
  const { voice, heard, endLine } = slowVoice()
  voice.say(line('unu'))
  voice.say(line('doi'))
  await settled()
  voice.hush()
  voice.say(line('trei'))
  await settled()
  expect(heard).toEqual(['unu', 'speech.stop', 'trei'])
  await endLine()
  await endLine()
  expect(heard).toEqual(['unu', 'speech.stop', 'trei'])
})

test('a message goes before the rest of a reading, and outlasts a change of screen', async () => {
  const { voice, heard, endLine } = slowVoice()
  voice.say(line('unu'), line('doi'), line('trei'))
  voice.say(line('eroare', true))
  await endLine()
  voice.stopReading()
  await endLine()
  expect(heard).toEqual(['unu', 'eroare'])
})

test('a text longer than one call takes is said whole', async () => {
  const { voice, heard, endLine } = slowVoice()
  const text = 'cuvânt '.repeat(MAX_SPOKEN_LENGTH / 5).trim()
  voice.say(line(text))
  await endLine()
  expect(heard).toHaveLength(2)
  expect(heard.join('')).toBe(text)
  expect(heard[0]).toMatch(/cuvânt$/)
})

test.each([
  ['1.635,56 lei', '1635 de lei și 56 de bani', '1635 lei and 56 bani'],
  ['1.234.567,01 lei.', '1234567 de lei și 1 ban.', '1234567 lei and 1 ban.'],
  ['Bonificație: -12,00 lei', 'Bonificație: minus 12 lei', 'Bonificație: minus 12 lei'],
  ['1.635,56 m²', '1635,56 m²', '1635.56 m²'],
  ['până la 05/03/2027.', 'până la 5 martie 2027.', 'până la 5 March 2027.'],
  ['31.02.2027, nr. 4512', '31.02.2027, nr. 4512', '31.02.2027, nr. 4512'],
  ['tel. 0722000', 'tel. 0 7 2 2 0 0 0', 'tel. 0 7 2 2 0 0 0'],
])('"%s" is pronounced in each language', async (written, romanian, english) => {
  vi.stubGlobal('document', { documentElement: {} })
  onTestFinished(() => i18next.changeLanguage('ro'))
  expect(pronounce(written, 'ro')).toBe(romanian)
  await setLanguage('en')
  expect(pronounce(written, 'en')).toBe(english)
})
