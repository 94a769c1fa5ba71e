import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { done, fail, ok } from '../../src/shared/result.ts'
import { PERSON, renderApp } from './support/render.js'

const NO_DEVICES = { printer: false, scanner: false, camera: false, usb: false }
const THREAD = {
  id: '7',
  number: '7',
  subject: 'Solicitare',
  status: 'Nouă',
  statusBackground: '',
  statusForeground: '',
  created: '',
  updated: '',
  messages: [],
  applicant: '',
}
const idOf = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`
const refused = (problem) => fail({ kind: 'file', problem })

/** The reply box of a request, whose uploads work unless `answers` says otherwise. */
async function openReply(answers, terminal = { locked: false }) {
  let uploaded = 0
  const page = await renderApp('/dgitl-view-solicitare/7', {
    citizen: PERSON,
    terminal,
    answers: {
      'announcements.list': ok([]),
      'requests.recent': ok([]),
      'requests.open': ok(THREAD),
      'requests.reply': done,
      'attachments.join': done,
      'attachments.upload': ({ name }) =>
        ok({ id: idOf(++uploaded), name, sizeBytes: 1, signed: name.startsWith('semnat') }),
      ...answers,
    },
  })
  const send = await screen.findByText('Trimite mesajul')
  const field = () => screen.getByLabelText(/^Document atașat/)
  const pick = (...names) =>
    page.user.upload(
      field(),
      names.map((name) => new File(['x'], name)),
    )
  const sentIds = async () => {
    await page.user.click(send)
    await waitFor(() => expect(page.bridge['requests.reply']).toHaveBeenCalled())
    return page.bridge['requests.reply'].mock.lastCall[0].attachmentIds
  }
  return { ...page, field, pick, send, sentIds }
}

describe('the attachment field', () => {
  test('keeps a second file beside the first, and a reply may then have no text', async () => {
    const { user, pick, send, sentIds } = await openReply({
      'attachments.turn': ok({ id: idOf(9), name: 'verso.jpg', sizeBytes: 1 }),
    })
    await user.click(send)
    await screen.findByText('Câmp obligatoriu')
    await pick('față.jpg', 'greșit.jpg', 'verso.jpg')
    await user.click(await screen.findByLabelText('Rotește verso.jpg'))
    await user.click(screen.getByLabelText('Șterge greșit.jpg'))

    expect(screen.getByText(/se trimit ca un singur PDF/)).toBeVisible()
    expect(screen.queryByText('Câmp obligatoriu')).toBeNull()
    expect(await sentIds()).toEqual([idOf(1), idOf(9)])
  })

  test('in a reply asks which paper it is, which names the file and is told to the office', async () => {
    const { user, bridge, pick, sentIds } = await openReply()
    expect(screen.queryByLabelText(/^Ce act trimiteți/)).toBeNull()
    await user.type(screen.getByLabelText('Mesaj'), 'Bună ziua')
    await pick('IMG_1.jpg')
    await user.type(await screen.findByLabelText(/^Ce act trimiteți/), 'Contractul 12/2026')
    const ids = await sentIds()
    expect(bridge['attachments.join']).toHaveBeenCalledWith({ ids, title: 'Contractul 12-2026' })
    expect(bridge['requests.reply'].mock.lastCall[0].text).toBe('Bună ziua\n\nAm atașat: Contractul 12/2026')
  })

  test('in a reply, a name that was erased no longer names the file', async () => {
    const { user, bridge, pick, sentIds } = await openReply()
    await pick('a.jpg')
    await user.type(await screen.findByLabelText(/^Ce act trimiteți/), 'Act')
    await pick('b.jpg')
    await user.click(await screen.findByLabelText('Șterge b.jpg'))
    await user.clear(screen.getByLabelText(/^Ce act trimiteți/))
    const ids = await sentIds()
    expect(bridge['attachments.join']).toHaveBeenLastCalledWith({ ids, title: undefined })
  })

  test('is marked by a failed upload, though a later file went through, until the next try', async () => {
    const upload = ({ name }) => (name === 'a.pdf' ? fail('unreachable') : ok({ id: idOf(1), name, sizeBytes: 1 }))
    const { field, pick } = await openReply({ 'attachments.upload': upload })
    await pick('a.pdf', 'b.pdf')
    await screen.findByLabelText('Șterge b.pdf')
    expect(field()).toBeInvalid()
    expect(field()).toHaveAccessibleDescription(/„a.pdf” nu a fost adăugat/)
    await pick('c.pdf')
    await waitFor(() => expect(field()).toBeValid())
  })

  test('does not turn a signed PDF, and refuses a file that would be joined to it', async () => {
    const { user, field, pick, sentIds } = await openReply({
      'attachments.join': ({ ids }) => (ids.length > 1 ? refused('signed') : done),
    })
    await pick('semnat.pdf', 'poza.jpg')
    await user.click(within(await screen.findByRole('alertdialog')).getByText('Închide'))
    expect(field()).toHaveAccessibleDescription(/„poza.jpg” nu a fost adăugat.*ar anula semnătura/)
    expect(screen.queryByLabelText('Rotește semnat.pdf')).toBeNull()
    expect(await sentIds()).toEqual([idOf(1)])
  })

  test('shows the progress of a slow file, and cancelling drops the files after it too', async () => {
    const slow = Promise.withResolvers()
    const { user, bridge, field, pick } = await openReply({
      'attachments.upload': () => slow.promise,
      'attachments.progress': ok({ stage: 'converting', pages: { done: 2, total: 8 } }),
      'attachments.cancel': () => (slow.resolve(fail('cancelled')), done),
    })
    await pick('a.tif', 'b.tif')
    await screen.findByText('Se pregătește pagina 3 din 8…')
    expect(screen.getByText('Anulează')).toHaveFocus()
    await user.click(screen.getByText('Anulează'))
    await waitFor(() => expect(screen.queryByText('Anulează')).toBeNull())
    expect(bridge['attachments.upload']).toHaveBeenCalledOnce()
    expect(field()).toBeValid()
  })
})

test('a long folder on a stick is paged and searched, and only what is on show gets a thumbnail', async () => {
  const files = Array.from({ length: 60 }, (_, number) => `IMG_${number}.jpg`)
  function listStick({ search, from, count }) {
    const found = files.filter((name) => name.includes(search))
    const entries = found
      .slice(from, from + count)
      .map((name) => ({ kind: 'file', name, path: `0/${name}`, sizeBytes: 1, modifiedAtMs: 0 }))
    return ok({
      kind: 'folder',
      entries,
      total: found.length,
      truncated: found.length > from + count,
      otherFiles: 2,
      leftBehind: true,
    })
  }
  const answers = { 'sources.listStick': listStick, 'sources.stickThumbnail': ok(new Uint8Array(1)) }
  const { user, bridge } = await openReply(answers, { locked: true, devices: { ...NO_DEVICES, usb: true } })
  await user.click(screen.getByText('Alege de pe stick USB'))
  await waitFor(() => expect(document.querySelectorAll('[role="dialog"] img')).toHaveLength(24))
  expect(bridge['sources.stickThumbnail']).toHaveBeenCalledTimes(24)
  expect(screen.getByText(/a rămas și un stick/)).toBeVisible()

  await user.click(screen.getByText(/următoare/i))
  await screen.findByText('IMG_24.jpg')
  await user.type(screen.getByLabelText('Căutați după nume'), '59')
  await screen.findByText('IMG_59.jpg')
  expect(screen.getByLabelText('Căutați după nume')).toHaveFocus()
})

describe('a terminal with no way to take papers', () => {
  const terminal = { locked: true, devices: NO_DEVICES }
  const isBeforeFirstField = (notice) =>
    notice.compareDocumentPosition(document.querySelector('main :is(input, textarea)')) ===
    Node.DOCUMENT_POSITION_FOLLOWING

  test.each(['/auth/register', '/pages/register-boxed'])('says so ahead of %s, and names no account', async (route) => {
    await renderApp(route, { terminal })
    const notice = await screen.findByText(/nu puteți adăuga documente/)
    expect(isBeforeFirstField(notice)).toBe(true)
    expect(notice).not.toHaveTextContent(/cont/)
  })

  test('says so ahead of a reply', async () => {
    await openReply({}, terminal)
    const notice = screen.getByText(/din contul dumneavoastră/)
    expect(isBeforeFirstField(notice)).toBe(true)
  })
})
