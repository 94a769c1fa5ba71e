// Files of every kind go through attaching, turning, shrinking and joining in the real app. What the sandbox received
// is compared with the original, as poppler, pdfsig and ImageMagick see the two. DGITL_SEED picks other files.
//
// A kind has a `name`, and `make` gives its file. It may also have:
// - `problem`: why it is refused.
// - `isKept`: it is sent byte for byte.
// - `cannotChange`: why it is neither turned nor joined. With `hasSignature`, pdfsig can check it.
// - `words`: text that must stay text. `isBlackAndWhite`: its pages must stay so.
// - `source`: makes the picture that `make` starts from, and that it must look like after the options in `shownAs`.
import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { differenceOf, isPdf, looksOf, picturesIn, turnedRight } from '../support/looks.js'
import { hasValidSignature, picture, quartersOf, shell, textOf } from '../support/papers.js'
import { pdfKinds } from '../support/pdf-kinds.js'
import { pictureKinds } from '../support/picture-kinds.js'

const SEED = Number(process.env.DGITL_SEED ?? 1)
/** JPEG, scaling and other fonts stay below this. A block in the wrong place is near 200. */
const MOST_DIFFERENCE = 70
const JOINED_AT_ONCE = 8

let draws = 0
const below = (limit) => createHash('sha256').update(`${SEED} ${draws++}`).digest().readUInt32BE() % limit

/** Three by four blocks of colour, with a black and a white corner, so that no turn or mirror looks the same. */
const blocks = () =>
  Array.from({ length: 12 }, (_, at) =>
    at < 2 || at === 11 ? Array(3).fill(at === 0 ? 0 : 255) : [0, 0, 0].map(() => 40 + 60 * below(4)),
  )

function paintPicture() {
  const [width, height, colours] = [420, 594, blocks()]
  const pixels = Buffer.alloc(3 * width * height)
  for (let at = 0; at < width * height; at++) {
    pixels.set(colours[3 * Math.floor((4 * at) / width / height) + Math.floor((3 * (at % width)) / width)], 3 * at)
  }
  return Buffer.concat([Buffer.from(`P6 ${width} ${height} 255\n`), pixels])
}

const paintPage = () =>
  blocks()
    .map(
      (colour, at) =>
        `${colour.map((value) => (value / 255).toFixed(2)).join(' ')} rg ${(at % 3) * 198} ${Math.floor(at / 3) * 210} 198 210 re f`,
    )
    .join(' ')

function expectAlike(what, received, expected) {
  expect.soft(received.length, `${what}: pages`).toBe(expected.length)
  const differences = received.slice(0, expected.length).map((page, at) => differenceOf(page, expected[at]))
  expect.soft(Math.max(...differences), `${what}: differences ${differences}`).toBeLessThan(MOST_DIFFERENCE)
}

async function startReplying({ launch, sandbox, folder }) {
  // Nothing is touched here, and a counter waits longer for that than a kiosk.
  const kiosk = await launch({ mode: 'counter' }, { trace: false })
  await kiosk.signIn(accounts.debtor)
  const id = String((await sandbox.addRequests(accounts.debtor, 1)).ids[0])
  const call = (method, input) => kiosk.page.evaluate(([name, given]) => window.dgitl[name](given), [method, input])
  const lastReceived = async () => sandbox.uploadedFile((await sandbox.uploads()).at(-1).id)
  // By path: Playwright would carry a buffer into the page as text, which is slow for a large file.
  const picker = await kiosk.page.evaluateHandle(() => Object.assign(document.createElement('input'), { type: 'file' }))

  let attached = 0
  async function attach(bytes) {
    const path = join(folder, `act-${++attached}`)
    writeFileSync(path, bytes)
    await picker.setInputFiles(path)
    return picker.evaluate(async ({ files: [file] }) =>
      window.dgitl['attachments.upload']({ name: 'act', bytes: await file.bytes() }),
    )
  }
  async function sendJoined(attachmentIds) {
    expect(await call('requests.reply', { id, text: `Actele ${attachmentIds}`, attachmentIds })).toMatchObject({
      ok: true,
    })
    return lastReceived()
  }
  return { call, attach, sendJoined, lastReceived }
}

test('the office gets what the citizen saw', async ({ launch, sandbox, folder }) => {
  test.setTimeout(240_000)
  const { call, attach, sendJoined, lastReceived } = await startReplying({ launch, sandbox, folder })
  const joinable = []

  for (const kind of [...pdfKinds(paintPage), ...pictureKinds(paintPicture)]) {
    const { name, problem, cannotChange } = kind
    const source = await kind.source?.()
    const bytes = await kind.make(source)
    const [attached, shown] = await Promise.all([attach(bytes), problem ? [] : looksOf(source ?? bytes, kind.shownAs)])
    expect.soft(attached.failure?.problem, name).toBe(problem)
    if (problem || !attached.ok) continue

    const { id, signed } = attached.value
    const received = await lastReceived()
    if (kind.isKept) expect.soft(received.equals(bytes), `${name}: byte for byte`).toBe(true)
    else expectAlike(name, await looksOf(received), shown)
    if (kind.hasSignature) expect.soft(await hasValidSignature(received), `${name}: valid`).toBe(true)
    if (kind.isBlackAndWhite)
      expect.soft(await picturesIn(received), name).toMatchObject(shown.map(() => ({ bits: 1 })))
    expect.soft(signed, `${name}: signed`).toBe(cannotChange === 'signed')

    const turned = await call('attachments.turn', { id })
    expect.soft(turned.failure?.problem, `${name}: turning`).toBe(cannotChange)
    if (!turned.ok) {
      const joined = await call('attachments.join', { ids: [joinable[0].id, id] })
      expect.soft(joined.failure?.problem, `${name}: joining`).toBe(cannotChange)
      continue
    }
    expectAlike(`${name}, turned`, await looksOf(await lastReceived()), shown.map(turnedRight))
    joinable.push({ ...kind, id, shown, place: below(1000) })
    // A turned picture is a plain JPEG, while a turned PDF keeps all its features.
    if (isPdf(bytes)) joinable.push({ ...kind, id: turned.value.id, shown: shown.map(turnedRight), place: below(1000) })
  }

  joinable.sort((one, other) => one.place - other.place)
  while (joinable.length > 0) {
    const parts = joinable.splice(0, joinable.length < JOINED_AT_ONCE + 2 ? Infinity : JOINED_AT_ONCE)
    const pdf = await sendJoined(parts.map(({ id }) => id))
    const [pages, text, structure] = await Promise.all([
      looksOf(pdf),
      textOf(pdf),
      shell('qpdf --qdf in -', { in: pdf }),
    ])
    for (const { name, shown, words = '' } of parts) {
      expectAlike(`${name}, joined`, pages.splice(0, shown.length), shown)
      expect.soft(text, `${name}, joined`).toContain(words)
    }
    expect.soft(pages).toEqual([])
    // Without its form, a field shows in some readers only.
    expect.soft(structure.includes('/Widget')).toBe(false)
  }

  await test.step('a very long or wide picture fills several pages', async () => {
    const long = await attach(await picture('png', { width: 500, height: 5000 }))
    const wide = await attach(await picture('jpg', { width: 5000, height: 500 }))
    const pdf = await sendJoined([long.value.id, wide.value.id])
    const pages = await quartersOf(pdf)
    expect([pages.length, pages[0], pages[4], pages[5], pages[9]]).toEqual([10, 'rgrg', 'bwbw', 'rrbb', 'ggww'])
    for (const { dpi } of await picturesIn(pdf)) expect(dpi).toBeLessThan(150)
  })
})
