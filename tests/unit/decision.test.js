import { expect, test } from 'vitest'
import { decide } from '../../src/main/sending/decision.ts'

const unanswered = (backendShows, minutes) => ({ state: 'unanswered', backendShows, ageMs: minutes * 60_000 })

test.each([
  [{}, 'send'],
  [{ earlier: [unanswered('it', 0)], hasAgreed: true }, 'already-there'],
  [{ earlier: [unanswered('unclear', 0)], hasAgreed: true, isJournalComplete: false }, 'send'],
  [{ earlier: [unanswered('unclear', 600)] }, 'ask-first'],
  [{ earlier: [unanswered('nothing', 9.9)] }, 'ask-first'],
  [{ earlier: [unanswered('nothing', 10)] }, 'send'],
  [{ earlier: [{ state: 'accepted' }] }, 'ask-first'],
  [{ earlier: [{ state: 'confirmed', isIdentical: true }] }, 'ask-first'],
  [{ earlier: [{ state: 'confirmed', isIdentical: false }] }, 'send'],
  [{ earlier: [{ state: 'may-be-paid' }] }, 'ask-first'],
  [{ isJournalComplete: false }, 'ask-first'],
])('%j: %s', (known, decision) => {
  expect(decide({ earlier: [], isJournalComplete: true, hasAgreed: false, ...known })).toBe(decision)
})
