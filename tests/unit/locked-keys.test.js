import { expect, test } from 'vitest'
import { isAllowedWhenLocked } from '../../src/main/window/locked-keys.ts'

function isAllowed(chord, isCounter = false) {
  const [key, ...modifiers] = chord.split('-').reverse()
  return isAllowedWhenLocked({ key, ...Object.fromEntries(modifiers.map((name) => [name, true])) }, isCounter)
}

test('typing, Romanian letters through AltGr, moving about and our own shortcuts get through', () => {
  const chords = `a ș shift-Ț control-alt-ă Dead Tab shift-Tab Enter Escape Delete control-a control-z
    control-shift-ArrowLeft control-Backspace control-shift-P control-shift-N F2 F4 F8`.split(/\s+/)
  expect([...chords, ' '].filter((chord) => !isAllowed(chord))).toEqual([])
})

test('the clipboard and every browser shortcut are stopped', () => {
  const chords = `control-c control-x control-v control-shift-V shift-Insert control-Insert shift-Delete control-p
    control-n control-r control-w control-+ control-0 control-shift-I control-Tab alt-ArrowLeft alt-F4 alt-f meta-d
    control-alt-Delete F5 F11 F12 ContextMenu BrowserBack PrintScreen Paste`.split(/\s+/)
  expect(chords.filter((chord) => isAllowed(chord))).toEqual([])
})

test('a clerk’s keys get through at a counter, and nowhere else', () => {
  const clerks = ['control-k', 'control-K', 'control-Enter', 'control-p', 'control-o', 'F1']
  const chords = [...clerks, 'control-v', 'control-shift-O', 'meta-control-k', 'alt-F1']
  expect(chords.filter((chord) => isAllowed(chord, true))).toEqual(clerks)
  expect(chords.filter((chord) => isAllowed(chord))).toEqual([])
})
