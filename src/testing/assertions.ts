import type * as Playwright from 'playwright/test'
import { axeContrastFaults, faultsOnShow } from './accessibility.js'
import type { Kiosk } from './kiosk.js'
import { findMarkers, type SearchedTerminal } from './markers.js'
import { playwright } from './playwright.js'
import type { Account } from './sandbox/index.js'

type Verdict = Promise<{ pass: boolean; message: () => string }>

export type KioskMatchers = {
  /**
   * Nothing of these accounts or texts is in the page, its memory, the browser's storage, the clipboard or the
   * terminal's files. An account stands for its identifier, last name, email, phone and password, and for any token.
   */
  toHaveNothingLeftOf(kiosk: SearchedTerminal, ...traces: (Account | string)[]): Verdict
  /** The screen on show passes axe's WCAG 2.2 AA rules, no text is cut off, and a kiosk's targets fit a finger. */
  toBeAccessible(kiosk: Pick<Kiosk, 'page' | 'largeTouch'>): Verdict
}

/** How every token begins: `{"alg":` in base64. */
const TOKEN = 'eyJhbGciOi'

const markersOf = (trace: Account | string) =>
  typeof trace === 'string'
    ? [trace]
    : // A phone may be kept with the country's prefix in the place of its zero.
      [trace.identifier, trace.lastName, trace.email, trace.phone.slice(1), trace.password, TOKEN]

const verdict = (title: string, faults: string[]) => ({
  pass: faults.length === 0,
  message: () => (faults.length > 0 ? [`${title}:`, ...faults].join('\n  ') : `${title}: none.`),
})

const matchers: KioskMatchers = {
  async toHaveNothingLeftOf(kiosk, ...traces) {
    if (traces.length === 0) throw new Error('toHaveNothingLeftOf needs an account or a text to look for.')
    const found = await findMarkers(kiosk, [...new Set(traces.flatMap(markersOf))])
    return verdict(
      'Left of the visit',
      found.map(({ place, marker }) => `"${marker}" in ${place}`),
    )
  },
  async toBeAccessible({ page, largeTouch }) {
    const faults = [...(await faultsOnShow(page, { largeTouch })), ...(await axeContrastFaults(page))]
    return verdict('Accessibility faults', faults)
  },
}

export const expect: Playwright.Expect<KioskMatchers> = playwright.expect.extend(matchers)
