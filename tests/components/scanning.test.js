import { act } from '@testing-library/react'
import { expect, test } from 'vitest'
import { done, fail, ok } from '../../src/shared/result.ts'
import { PERSON, renderApp } from './support/render.js'
import { closeAlert, control, pageText, press, shows } from './support/steps.js'

const THREAD = { id: '7', number: '7', subject: 'Solicitare', status: '', statusBackground: '', statusForeground: '' }
const paper = (pages = 1) => ({ bytes: new Uint8Array([pages]), preview: new Uint8Array(), pages })
const device = (problem) => fail({ kind: 'device', problem })

/** The scan dialog of a reply. `end(result)` answers the scan that is under way. */
async function openScanner(feeds) {
  let scan
  const { bridge } = await renderApp('/dgitl-view-solicitare/7', {
    citizen: PERSON,
    terminal: { locked: true, devices: { printer: false, scanner: true, camera: false, usb: false } },
    answers: {
      'announcements.list': ok([]),
      'requests.recent': ok([]),
      'requests.open': ok({ ...THREAD, created: '', updated: '', messages: [], applicant: '' }),
      'sources.scannerReady': ok(true),
      'sources.scannerFeeds': ok(feeds),
      'sources.scan': () => new Promise((resolve) => (scan = resolve)),
      'sources.stopScan': done,
    },
  })
  await press('Scanează')
  return { bridge, end: (result) => act(async () => scan(result)) }
}

test('a jam keeps the pages that came, and the next stack gets only the room that is left', async () => {
  const { bridge, end } = await openScanner(['feeder'])
  await press('Scanează foile din tavă')
  expect(pageText()).not.toContain('Scanează pagina')
  for (const page of [paper(), paper()]) bridge.emit('sources.scanned', page)
  await end(device('scanner-failed'))
  await closeAlert('Scanarea nu a reușit')
  await control('Atașează cele 2 pagini')

  await press('Scanează foile din tavă')
  expect(bridge['sources.scan']).toHaveBeenLastCalledWith({ feed: 'feeder', most: 98 })
  await end(ok({ blankBacksDropped: 0, reachedLimit: true }))
  await shows('au rămas foi în tavă')
})

test('a folder is watched only while the dialog is open, and again after a fault if the person asks', async () => {
  const { bridge, end } = await openScanner(['folder'])
  await shows('Porniți acum scanarea')
  await end(device('scanner-missing'))
  await shows('Scanerul nu este disponibil')
  await press('Încearcă din nou')
  expect(bridge['sources.scan']).toHaveBeenCalledTimes(2)

  bridge['sources.stopScan'].mockClear()
  await press('Renunță')
  await expect.poll(() => bridge['sources.stopScan']).toHaveBeenCalled()
})

test('what reaches a folder can be attached only once the clerk has said whose it is', async () => {
  const { bridge } = await openScanner(['folder'])
  await shows('Porniți acum scanarea')
  for (const arrival of [paper(2), paper(3)]) bridge.emit('sources.scanned', arrival)
  await shows('Au sosit 2 pagini')
  expect(pageText()).not.toContain('Atașează')
  const firstYes = await control('Da, este al său')
  await press('Nu, șterge scanarea')
  await shows('Au sosit 3 pagini')
  // The second half of a double click is ignored only where the first half's button has gone.
  expect(firstYes).not.toBeInTheDocument()
  expect(pageText()).not.toContain('Atașează')
  await press('Da, este al său')
  await control('Atașează cele 3 pagini')

  bridge.emit('sources.scanned', paper())
  await shows('A sosit o pagină')
  expect(pageText()).not.toContain('Atașează')
})
