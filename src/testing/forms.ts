// Fills in any form, step by step, from its answers. It knows no form's steps or fields.
import type { Locator, Page } from 'playwright/test'
import { playwright } from './playwright.js'
import type { Portal } from './portal.js'
import type { Stick } from './stick.js'
import { inEitherLanguage } from './words.js'

const { expect } = playwright

/** Text or an option's words, whether a box is ticked, the boxes to tick in a list, or a paper. */
export type Answer = string | number | boolean | string[] | { name: string; bytes: Uint8Array }

/** By each field's label, as the screen shows it. */
export type Answers = Record<string, Answer>

type Driver = Pick<Portal, 'page' | 'goTo' | 'submit'> & { stick?: Stick }

const STEP_TIMEOUT_MS = 20_000
const QUESTION = '[data-field]:not([data-field^="declarations."])'

const labelsIn = (form: Locator) =>
  form.locator(QUESTION).evaluateAll((fields) => fields.map((field) => field.dataset.label ?? ''))

async function attach({ page, stick }: Driver, field: Locator, { name, bytes }: { name: string; bytes: Uint8Array }) {
  const picker = field.locator('[type="file"]')
  const fromStick = field.getByRole('button', { name: inEitherLanguage('sources.usb.open') })
  if (await picker.count()) {
    await picker.setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) })
  } else if (stick) {
    stick.insert({ [name]: bytes })
    await fromStick.click()
    await page
      .getByRole('dialog')
      .getByRole('button')
      .filter({ has: page.getByText(name, { exact: true }) })
      .click()
  } else {
    throw new Error('A locked terminal has no file picker. Add the `stick` fixture to the test.')
  }
  await field.getByRole('listitem').waitFor({ timeout: STEP_TIMEOUT_MS })
}

async function give(driver: Driver, field: Locator, answer: Answer) {
  if (typeof answer === 'boolean') return field.getByRole('checkbox').setChecked(answer)
  if (Array.isArray(answer)) {
    for (const name of answer) await field.getByRole('checkbox', { name }).check()
    return
  }
  if (typeof answer === 'object') return attach(driver, field, answer)
  const text = String(answer)
  if (await field.getByRole('radio').count()) return field.getByRole('radio', { name: text, exact: true }).check()
  if (await field.locator('select').count()) return void (await field.locator('select').selectOption({ label: text }))
  return field.locator('input, textarea').fill(text)
}

/** Presses the step's main action. An unlikely answer is confirmed, since the test gave it on purpose. */
async function leaveStep({ page, submit }: Driver, form: Locator) {
  // Each step is a new element, so the mark goes with the step.
  await form.evaluate((element) => element.setAttribute('data-being-left', ''))
  await submit()
  const doubt = page.getByRole('alertdialog').locator('[type="submit"]')
  const refused = page.locator('[data-being-left] [data-field]:has([aria-invalid="true"])')
  let problems: string[] = []
  await expect(async () => {
    if (await doubt.isVisible()) await doubt.click()
    problems = await refused.allInnerTexts()
    if (problems.length === 0)
      expect(await page.locator('[data-being-left]').count(), 'the step has not moved on').toBe(0)
  }).toPass({ timeout: STEP_TIMEOUT_MS, intervals: [50] })
  if (problems.length > 0)
    throw new Error(`The form refused:\n${problems.map((text) => text.replace(/\s+/g, ' ')).join('\n')}`)
}

export async function fillForm(driver: Driver, formId: number, answers: Answers = {}): Promise<void> {
  const { page, goTo } = driver
  const left = new Map(Object.entries(answers))
  const seen = new Set<string>()
  const form = page.locator('main form:not([data-being-left]):has([type="submit"])')
  // The screen that is being left may have a form too.
  await page.locator('main form').evaluateAll((all) => all.forEach((each) => each.setAttribute('data-being-left', '')))
  await goTo('dgitl-add-solicitare')
  await page.locator('[data-being-left]').first().waitFor({ state: 'detached' })
  await goTo(`dgitl-add-solicitare/${formId}`)

  for (;;) {
    await form.locator('[type="submit"]').waitFor({ timeout: STEP_TIMEOUT_MS })
    // An answer may bring more questions, so the step is read again after each.
    const labels = await labelsIn(form)
    if (labels.length === 0) break
    for (const label of labels) seen.add(label)
    const next = labels.find((label) => left.has(label))
    const answer = next === undefined ? undefined : left.get(next)
    if (next === undefined || answer === undefined) {
      await leaveStep(driver, form)
      continue
    }
    await give(driver, form.locator(QUESTION).nth(labels.indexOf(next)), answer)
    left.delete(next)
  }

  if (left.size > 0) {
    throw new Error(
      `Form ${formId} did not ask for: ${[...left.keys()].join('; ')}.\nIt asked for: ${[...seen].join('; ')}.`,
    )
  }
  for (const box of await form
    .locator('[data-field="declarations.truthful"], [data-field="declarations.privacy"]')
    .all()) {
    await box.getByRole('checkbox').check()
  }
}

/** Waits for a filing's confirmation, and gives the number on it. */
export async function filedNumber({ page }: { page: Page }): Promise<string> {
  const number = page.locator('main:not(:has(form)) p > strong').filter({ hasText: /^\d+$/ })
  return number.first().innerText({ timeout: STEP_TIMEOUT_MS })
}
