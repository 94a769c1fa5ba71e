// A machine for tests has no sound card, so a script answers in the words of amixer.
import { execFileSync } from 'node:child_process'
import { closeSync, constants, openSync, writeFileSync, writeSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { watchHeadphones } from '../../src/main/devices/alsa-headphones.ts'
import { scratchFolder } from '../support/main.js'

const control = ([name, state], index) =>
  `numid=${index},iface=CARD,name='${name}'\n  ; type=BOOLEAN,access=r-------,values=1\n  : values=${state}\n`

function soundCard(controls) {
  const folder = scratchFolder()
  const [contents, events] = [join(folder, 'contents'), join(folder, 'events')]
  execFileSync('mkfifo', [events])
  writeFileSync(join(folder, 'amixer'), `#!/bin/sh\nexec cat '${folder}'/"$1"\n`, { mode: 0o755 })
  const set = (states) => writeFileSync(contents, Object.entries(states).map(control).join(''))
  set(controls)
  const [changes, stopped] = [vi.fn(), new AbortController()]
  onTestFinished(() => stopped.abort())
  const watching = watchHeadphones(changes, stopped.signal, { PATH: `${folder}${delimiter}${process.env.PATH}` })
  return { events, set, changes, watching }
}

test('each plugging and unplugging is reported, but not what was in at the start', async () => {
  const jacks = (state) => ({ 'Mic Jack': 'on', 'Headphone Phantom Jack': 'on', 'Front Headphone Jack': state })
  const { events, set, changes, watching } = soundCard(jacks('on'))
  // Opening for writing alone fails until the watcher listens.
  const pipe = await vi.waitFor(() => openSync(events, constants.O_WRONLY | constants.O_NONBLOCK), { timeout: 10_000 })
  for (const [index, state] of ['off', 'on'].entries()) {
    set(jacks(state))
    writeSync(pipe, 'event value\n')
    await expect.poll(() => changes.mock.calls.length, { timeout: 10_000 }).toBe(index + 1)
  }
  // A card that has stopped reporting cannot be trusted.
  closeSync(pipe)
  await watching
  expect(changes.mock.calls.flat()).toEqual([false, true, false])
})

test('a card that cannot tell is not watched', async () => {
  const { changes, watching } = soundCard({ 'Headphone Phantom Jack': 'on', 'Headphone Playback Switch': 'on' })
  await watching
  expect(changes).not.toHaveBeenCalled()
})
