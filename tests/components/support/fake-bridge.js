import { act } from '@testing-library/react'
import { expect, onTestFinished, vi } from 'vitest'
import errands from '../../../resources/errands.json'
import { errandsSchema } from '../../../src/main/config/guide-schema.ts'
import { loadConfig } from '../../../src/main/config/load.ts'
import { officeProfileOf } from '../../../src/main/config/office-guide.ts'
import { contract, invalidations } from '../../../src/shared/contract/index.ts'
import { citizen } from '../../../src/shared/contract/session.ts'
import { preferences as preferencesSchema } from '../../../src/shared/contract/terminal.ts'
import { done, fail, ok } from '../../../src/shared/result.ts'

const TERMINAL = {
  mode: 'kiosk',
  locked: false,
  demo: false,
  logoUrl: null,
  screenDiagonalInches: 22,
  devices: { printer: false, scanner: false, camera: false, usb: false, keypad: false },
  printMedium: 'A4',
  firstSignIn: 'taxId',
  smsResendSeconds: 6,
  hasGateway: true,
  configProblems: [],
}

const PREFERENCES = preferencesSchema.parse({
  language: 'ro',
  headerScheme: 'default',
  sidebarScheme: 'default',
  fixedFooter: false,
  largeTouch: true,
  textSizePercent: 100,
  contrast: 'normal',
  reach: false,
  speech: false,
})

export const PERSON = citizen.parse({
  kind: 'person',
  surname: 'Exemplu',
  firstName: 'Ioana',
  email: 'ioana@example.com',
  taxId: '2850312400019',
  phone: '0700000001',
  idCardSeries: '',
  idCardNumber: '',
  companyName: '',
  tradeRegister: '',
})

/**
 * Stands for `window.dgitl`; each method is a `vi.fn`. A name, a window or an input that the contract lacks fails the test.
 * - `answers` gives, by method name, a `Result` or a function from the input to one.
 * - `main`, from `startMain`, answers the other methods. Without it, calling one fails the test.
 * - `terminal` and `preferences` change parts of what the page starts with; any other option replaces its part.
 */
export function fakeBridge({ answers, main, terminal, preferences, ...rest } = {}) {
  const start = {
    side: 'portal',
    counter: { display: 'off', waitingFor: null },
    terminal: { ...TERMINAL, office: officeProfileOf(main?.loaded ?? loadConfig()), ...terminal },
    preferences: { ...PREFERENCES, ...preferences },
    citizen: main?.visits.current.session.citizen ?? null,
    service: 'open',
    today: main?.officeDay.today ?? { date: '2027-01-14', closed: null, notices: [] },
    lastVisitEnd: null,
    lastPaymentOutcome: null,
    ...rest,
  }
  const given = {
    'terminal.start': ok(start),
    'terminal.ready': done,
    'terminal.savePreferences': done,
    ...(!main && { 'session.current': ok(start.citizen) }),
    'guide.errands': () => ok(errandsSchema.parse(errands)),
    'attachments.warmUp': done,
    'attachments.progress': ok({ stage: 'uploading' }),
    'attachments.thumbnail': ok(new Uint8Array()),
    'payments.stop': done,
    'visit.extend': done,
    'visit.setFinished': done,
    'visit.end': done,
    ...answers,
  }
  const mistakes = Object.keys(given)
    .filter((name) => !(name in contract))
    .map((name) => `The contract has no method ${name}`)
  onTestFinished(() => expect(mistakes).toEqual([]))

  function answer(name, input) {
    if (main && !(name in given)) return main.call(name, input)
    if (!(name in given)) mistakes.push(`The test has no answer for ${name}`)
    const { sides = ['portal'], input: schema } = contract[name]
    if (!sides.includes(start.side)) mistakes.push(`The gate would refuse ${name} to the ${start.side} window`)
    if (!schema.safeParse(input).success) mistakes.push(`The gate would refuse the input of ${name}`)
    return typeof given[name] === 'function' ? given[name](input) : (given[name] ?? fail('unexpected'))
  }

  const listeners = new Set()
  return {
    ...Object.fromEntries(Object.keys(contract).map((name) => [name, vi.fn(async (input) => answer(name, input))])),
    invalidations,
    on(name, listener) {
      const entry = { name, listener }
      listeners.add(entry)
      return () => listeners.delete(entry)
    },
    /** Sends the page an event, as main would. */
    emit(name, payload = null) {
      act(() => [...listeners].forEach((entry) => entry.name === name && entry.listener(payload)))
    },
  }
}
