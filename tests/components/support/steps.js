// What a person does on the page. Each step waits for its control, and presses nothing under "Please wait".
// Controls are found by their text: finding them by role computes every element's style, which is slow in jsdom.
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect } from 'vitest'
import { samplePdf } from '../../support/sample-files.js'

const usable = (elements) => elements.filter((element) => element && !element.closest('[inert]'))

function theOne(what, candidates) {
  return waitFor(
    () => {
      const found = [...new Set(usable(candidates()))]
      if (found.length !== 1) throw new Error(`Found ${found.length} of ${what} in: ${pageText().slice(-1500)}`)
      return found[0]
    },
    { onTimeout: (error) => error },
  )
}

export const pageText = () => document.body.textContent
export const mainText = () => document.querySelector('main').textContent

/** Waits until the page says `text`, a string or a pattern. */
export const shows = (text) => waitFor(() => expect(pageText()).toMatch(text), { onTimeout: (error) => error })
export const stopsShowing = (text) => waitFor(() => expect(pageText()).not.toMatch(text))
const settled = () => stopsShowing(/Vă rugăm așteptați!|Please wait/)

export const field = (label, scope = document.body) =>
  theOne(label, () => within(scope).queryAllByLabelText(label, { selector: 'input, textarea, select' }))

/** A button or a link. */
export function control(name, scope = document.body) {
  const matches = (text) => (name instanceof RegExp ? name.test(text) : text === name)
  const nameOf = (element) => element.getAttribute('aria-label') ?? element.textContent.trim()
  return theOne(name, () => [...scope.querySelectorAll('button, a')].filter((element) => matches(nameOf(element))))
}

export const heading = (text) => theOne(text, () => screen.queryAllByText(text, { selector: 'h1, h2, h3' }))
export const errorSummary = () => theOne('an alert', () => [...document.querySelectorAll('main [role="alert"]')])

async function click(find) {
  await settled()
  const element = await find()
  await act(async () => {
    element.focus()
    fireEvent.click(element, { detail: 1 })
  })
}

export const press = (name, scope) => click(() => control(name, scope))
/** A radio button or a checkbox. */
export const choose = (label, scope) => click(() => field(label, scope))
/** Presses the main action of the step on show. */
export const submit = () =>
  click(() => theOne('a submit button', () => usable([...document.querySelectorAll('[type="submit"]')]).slice(-1)))

/** `values` maps labels to text, or for a list to an option's words. Each field is left afterwards. */
export async function fill(values, scope) {
  for (const [label, text] of Object.entries(values)) {
    const element = await field(label, scope)
    await act(async () => {
      element.focus()
      if (element.options) fireEvent.change(element, { target: { value: within(element).getByText(text).value } })
      else fireEvent.input(element, { target: { value: text }, data: text })
    })
    await act(async () => element.blur())
  }
}

export async function search(query) {
  const box = await theOne('a search box', () => [...document.querySelectorAll('[type="search"], [role="searchbox"]')])
  fireEvent.input(box, { target: { value: query } })
}

/** As the browser's forward button would. The router warns of a history entry that lacks its own index. */
export async function goTo(route) {
  history.pushState({ idx: history.state.idx + 1 }, '', `#${route}`)
  await act(async () => window.dispatchEvent(new PopStateEvent('popstate')))
}

export async function continueTo(title) {
  await submit()
  await heading(title)
}

/** Expects an alert that says `text`, and presses its `button`. */
export async function closeAlert(text, button = 'Închide') {
  const alert = await theOne('an alert dialog', () => [...document.querySelectorAll('[role="alertdialog"]')])
  expect(alert).toHaveTextContent(text)
  await press(button, alert)
}

export async function closeToast(text) {
  await shows(text)
  await press('Ascunde mesajul', screen.getByText(text, { exact: false }).parentElement)
}

/** Puts a file in the chooser called `label`. */
export async function chooseFile(label, name, bytes = samplePdf()) {
  await settled()
  fireEvent.change(await field(label), { target: { files: [new File([bytes], name)] } })
}

export async function attach(label, name, bytes) {
  await chooseFile(label, name, bytes)
  await control(`Șterge ${name}`)
}

/** Waits for the code's field, then sends the newest code that went `to` a phone or an email. */
export async function enterCode(sandbox, to, label = 'Cod SMS') {
  await field(label)
  await fill({ [label]: await sandbox.lastCode(to) })
  await submit()
}

export async function signIn({ identifier, password }) {
  await fill({ 'CNP sau CUI': identifier, Parolă: password })
  await submit()
}

/** A sandbox fault that answers `path` with `data`. */
export const reply = (path, data, times) => ({ path, kind: 'reply', body: { status_code: 200, data }, times })
