// Someone who cannot see the screen. They know what was handed to eSpeak NG, and nothing else of the page.
import { execFileSync } from 'node:child_process'
import { existsSync, openSync, readFileSync, statSync, writeFileSync, writeSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'

const PATIENCE_MS = 15_000
/** More than any screen has, so that a search that gets this far has gone round. */
const MAX_STEPS = 250

/**
 * Stands in for eSpeak NG. As with a real voice, a text lasts until it has been heard or is cut short, so the app never
 * runs ahead of the listener. Give `env` to `launch`.
 */
export function openEar(folder) {
  const [transcript, heardPipe] = [join(folder, 'said'), join(folder, 'heard')]
  writeFileSync(transcript, '')
  execFileSync('mkfifo', [heardPipe])
  const pipe = openSync(heardPipe, 'r+')
  const script = `#!/bin/sh
[ "$1" = -q ] && exit
text=
while read -r line; do text="$text$line "; done
printf '%s\\t%s\\t%s\\n' $$ "$*" "$text" >> '${transcript}'
while read -r id; do [ "$id" = $$ ] && exit; done < '${heardPipe}'
`
  writeFileSync(join(folder, 'espeak-ng'), script, { mode: 0o755 })

  let read = { bytes: 0, said: [] }
  function all() {
    if (statSync(transcript).size === read.bytes) return read.said
    const bytes = readFileSync(transcript)
    const lines = bytes.toString().split('\n').slice(0, -1)
    const said = lines
      .map((line) => line.split('\t'))
      .map(([id, options, text]) => ({ id, options, text: text.trim() }))
    read = { bytes: bytes.length, said }
    return said
  }
  let heard = 0
  const complain = (problem) => {
    const lately = all().map(({ text }) => `  ${text}`)
    return new Error(`${problem}. The last things said:\n${lately.slice(-40).join('\n')}`)
  }

  async function next(awaited) {
    for (const since = Date.now(); all().length <= heard; await pause(4)) {
      if (Date.now() - since > PATIENCE_MS) throw complain(`Silence, where ${awaited} was awaited`)
    }
    return all()[heard++].text
  }

  const isStillSpeaking = () => existsSync(`/proc/${all()[heard - 1].id}`)

  return {
    env: { PATH: `${folder}${delimiter}${process.env.PATH}` },
    all,
    isStillSpeaking,
    complain,
    /** Listens on until these words come, and gives all that was heard. The voice stays on the text that holds them. */
    async hear(words) {
      const texts = []
      do {
        if (heard > 0) writeSync(pipe, `${all()[heard - 1].id}\n`)
        texts.push(await next(words))
      } while (!words.test(texts.at(-1)))
      return texts.join(' ')
    },
    /** What is said after an act. A text that the act itself has cut short is passed over. */
    async answerTo(act) {
      heard = all().length
      await act()
      let text
      do text = await next('an answer')
      while (!isStillSpeaking())
      return text
    },
  }
}

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }
/** Any spot will do, whatever is drawn there. */
const SPOT = { x: 400, y: 300 }

export async function gesturesOn({ app, page }) {
  const session = await app.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  /** Sent together, so that a busy machine does not make a slow gesture of a quick one. */
  const quickly = (...events) => Promise.all(events.map((event) => touch(...event)))
  const tap = [['touchStart', SPOT], ['touchEnd']]
  const pair = ({ x, y }) => [0, 1].map((id) => ({ id, x: x + 80 * id, y }))
  const towards = (way) => ({ x: SPOT.x + 150 * WAYS[way][0], y: SPOT.y + 150 * WAYS[way][1] })
  return {
    touch,
    /** Keeps two fingers down until `answered` has settled. */
    async holdTwoFingers(answered) {
      await touch('touchStart', ...pair(SPOT))
      await answered()
      await touch('touchEnd')
    },
    tapTwoFingers: () => quickly(['touchStart', ...pair(SPOT)], ['touchEnd']),
    move: (way) => quickly(['touchStart', SPOT], ['touchMove', towards(way)], ['touchEnd']),
    press: () => quickly(...tap, ...tap),
  }
}

export const keypadOn = ({ page }) => ({
  move: (way) => page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`),
  press: () => page.keyboard.press('Enter'),
})

const SIGNS = { '!': 'semnul exclamării' }

/** Finds things by moving on until they are heard. `hands` are `gesturesOn` or `keypadOn`. */
export function listenerWith(ear, hands) {
  const move = (way) => ear.answerTo(() => hands.move(way))
  const press = () => ear.answerTo(hands.press)

  async function find(words, way = 'right') {
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const said = await move(way)
      if (words.test(said)) return said
    }
    throw ear.complain(`${words} is not on this screen`)
  }

  /** Presses, and listens until `outcome`, if one is given. */
  async function pressAndHear(outcome) {
    const said = await press()
    return !outcome || outcome.test(said) ? said : `${said} ${await ear.hear(outcome)}`
  }

  async function choose(words, outcome, way) {
    await find(words, way)
    return pressAndHear(outcome)
  }

  /** Starts on a field. The keys come after it, and one that has been passed is remembered to be on the left. */
  async function type(text) {
    await pressAndHear(/Puteți scrie/)
    let passed = [await move('right')]
    let [here] = passed
    async function goTo(name) {
      const key = `${name}.`
      const way = passed.includes(key) && passed.indexOf(key) < passed.indexOf(here) ? 'left' : 'right'
      while (here !== key) {
        here = await move(way)
        if (/buton|câmp de text/.test(here)) throw ear.complain(`There is no key ${name}`)
        if (!passed.includes(here)) passed.push(here)
      }
    }
    for (const character of text) {
      const small = character.toLowerCase()
      if (/\p{L}/u.test(character) !== passed.includes('q.')) {
        await goTo(passed.includes('q.') ? 'Cifre și semne' : 'Litere')
        passed = [(here = await press())]
      }
      if (small === character) await goTo(SIGNS[character] ?? character)
      else {
        await goTo('Majuscule')
        await press()
        await find(new RegExp(`^${small} mare`), 'left')
        here = `${small}.`
      }
      const echo = await press()
      if (!echo.startsWith(`Scris ${SIGNS[character] ?? small}`)) throw ear.complain(`${character} was not echoed`)
    }
  }

  async function fill(label, text) {
    // A full field may have passed the cursor on to the one that is wanted.
    await move('left')
    await find(new RegExp(`${label}\\. câmp de text`))
    await type(text)
  }

  return { hear: ear.hear, move, press, pressAndHear, find, choose, type, fill }
}
