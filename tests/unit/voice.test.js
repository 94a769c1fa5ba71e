import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createVoice } from '../../src/renderer/kiosk/speech/voice.ts'
import { ok } from '../../src/shared/result.ts'

beforeEach(() => vi.stubGlobal('speechSynthesis', { cancel() {} }))
afterEach(() => vi.unstubAllGlobals())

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
  return { voice: createVoice(call, () => heard.push('missing')), heard, endLine }
}

test('a line waits for the one before it, and hushing a silent voice calls nothing', async () => {
  const { voice, heard, endLine } = slowVoice()
  voice.say('unu', 'ro')
  voice.say('doi', 'ro')
  await settled()
  expect(heard).toEqual(['unu'])
  await endLine()
  await endLine()
  voice.hush()
  expect(heard).toEqual(['unu', 'doi'])
})

test('hushing drops the waiting lines, and the next line does not wait for the hushed one', async () => {
  const { voice, heard, endLine } = slowVoice()
  voice.say('unu', 'ro')
  voice.say('doi', 'ro')
  await settled()
  voice.hush()
  voice.say('trei', 'ro')
  await settled()
  expect(heard).toEqual(['unu', 'speech.stop', 'trei'])
  await endLine()
  await endLine()
  expect(heard).toEqual(['unu', 'speech.stop', 'trei'])
})
