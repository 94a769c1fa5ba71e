// What each visit will do. It follows from the seed and the visit's number alone, however the timing falls.
import { createHash } from 'node:crypto'

export const TERMINAL_COUNT = 2

const ERRANDS = { typing: 3, browsing: 47, filing: 10, reply: 15, gateway: 10, savedCard: 15 }

/** How the backend can fail each step of a visit. A hang costs a time-out, so it is rarer. */
const READ_FAULTS = { dropBefore: 2, error: 3, html: 3, badShape: 3, slow: 1, hang: 1 }
const FAULTS = {
  signIn: READ_FAULTS,
  read: READ_FAULTS,
  prepare: { dropBefore: 1, dropAfter: 1, error: 1, html: 1, badShape: 1 },
  write: { dropAfter: 6, dropBefore: 2, error: 3, html: 2, badShape: 1, slow: 1, hangAfter: 1, hang: 1 },
}

/** The odds of where a fault strikes, when the person leaves, and how the visit ends. */
const USUAL_ENDINGS = { logout: 93, crash: 3, expired: 3, idle: 1 }
const WRITER = {
  faultAt: { none: 7, signIn: 1, read: 2, prepare: 2, write: 8 },
  leaves: { done: 80, beforeWrite: 7, midWrite: 13 },
  endings: USUAL_ENDINGS,
}
const ODDS = {
  // A visitor who just walks away.
  typing: { faultAt: { none: 1 }, leaves: { done: 1 }, endings: { idle: 1, crash: 1 } },
  browsing: { faultAt: { none: 6, signIn: 1, read: 3 }, leaves: { done: 1 }, endings: USUAL_ENDINGS },
}
const EARLY_ENDINGS = { logout: 3, crash: 2 }

export function planVisit(seed, number) {
  const roll = (question) => createHash('sha256').update(`${seed} ${number} ${question}`).digest().readUInt32BE()
  const chance = (question, percent) => roll(question) % 100 < percent
  function pick(question, weights) {
    const tickets = Object.entries(weights).flatMap(([choice, weight]) => Array(weight).fill(choice))
    return tickets[roll(question) % tickets.length]
  }

  const errand = pick('errand', ERRANDS)
  const odds = ODDS[errand] ?? WRITER
  const leaves = pick('leaves', odds.leaves)
  const at = leaves === 'done' ? pick('fault', odds.faultAt) : 'none'
  return {
    number,
    marker: `marcaj${seed}v${number}x`,
    errand,
    fault: at === 'none' ? null : { at, kind: pick('kind', FAULTS[at]) },
    leaves,
    ending: pick('ending', leaves === 'done' ? odds.endings : EARLY_ENDINGS),
    failsAfterStoring: chance('after storing', 50),
    doubleTaps: chance('double taps', 50),
    /** A payer who finds the debts as the last payer left them, charged or not. */
    comesBack: chance('comes back', 35),
    isBookedLate: chance('booked late', 50),
    terminal: roll('terminal') % TERMINAL_COUNT,
    /** Unless the errand was confirmed, the citizen goes and does it again at the other terminal. */
    triesElsewhere: !(errand in ODDS) && chance('tries elsewhere', 70),
  }
}

/** The same errand at the next terminal, where nothing goes wrong. */
export const planSecondTry = (plan) => ({
  ...plan,
  isSecondTry: true,
  terminal: (plan.terminal + 1) % TERMINAL_COUNT,
  fault: null,
  leaves: 'done',
  ending: 'logout',
  comesBack: true,
})
