import {
  ArrowEnterLeftRegular,
  ArrowLeftRegular,
  ArrowRightRegular,
  BackspaceRegular,
  KeyboardShiftRegular,
} from '@fluentui/react-icons'
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { classes } from '../../ui/classes'
import { keepFocus } from '../../ui/pressable'
import styles from './keyboard.module.css'
import { capitalOf, DIGIT_ROW, firstLayer, rowsOf, type Command, type Key } from './layouts'
import type { Target } from './target'

const ICONS: Partial<Record<Command, ReactNode>> = {
  backspace: <BackspaceRegular />,
  left: <ArrowLeftRegular />,
  right: <ArrowRightRegular />,
  shift: <KeyboardShiftRegular />,
  newLine: <ArrowEnterLeftRegular />,
}

/** These replace the keys or all the text, so they wait for the release. The rest act at once, as a real key does. */
const ON_RELEASE = new Set<Command>(['clear', 'letters', 'accents', 'symbols', 'digits', 'next', 'done'])

/** Their faces are samples of characters, which a voice cannot read. */
const DESCRIBED = ['letters', 'accents', 'symbols'] as const

/** Long enough for a slow press to delete one character. */
const REPEAT_AFTER_MS = 800
const REPEAT_EVERY_MS = 120

/** A click with no count comes from voice guidance or a screen reader, and no touch went before it. */
const atOnce = (act: () => void, onTouch = act) => ({
  'data-acts-at-once': true,
  onPointerDown: onTouch,
  onClick: ({ detail }: MouseEvent) => detail === 0 && act(),
})

/** Gives the function that acts now, and again and again until the finger lifts. */
function useHolding() {
  const timer = useRef<number>(undefined)
  useEffect(() => {
    const gone = new AbortController()
    const release = () => clearTimeout(timer.current)
    for (const type of ['pointerup', 'pointercancel']) {
      window.addEventListener(type, release, { capture: true, signal: gone.signal })
    }
    return () => {
      gone.abort()
      release()
    }
  }, [])
  return function hold(act: () => void, delayMs = REPEAT_AFTER_MS) {
    clearTimeout(timer.current)
    act()
    timer.current = window.setTimeout(hold, delayMs, act, REPEAT_EVERY_MS)
  }
}

/** It holds no text: a key press draws it again only when the case of the letters changes. */
export function Keys({ target }: { target: Target }) {
  const { t } = useTranslation()
  const [layer, setLayer] = useState(firstLayer(target))
  const [capitals, setCapitals] = useState(() => target.wantsCapital())
  const hold = useHolding()

  function type(character: string) {
    target.type(character)
    setCapitals(target.wantsCapital())
  }

  function run(command: Command) {
    switch (command) {
      case 'backspace':
      case 'clear':
      case 'left':
      case 'right':
        target.edit(command)
        return setCapitals(target.wantsCapital())
      case 'shift':
        return setCapitals(!capitals)
      case 'space':
        return type(' ')
      case 'newLine':
        return type('\n')
      case 'next':
        return target.next()
      case 'done':
        return target.done()
      default:
        return setLayer(command)
    }
  }

  function draw(key: Key) {
    if ('character' in key) {
      const character = capitals ? capitalOf(key.character) : key.character
      return (
        <button key={key.character} type="button" tabIndex={-1} {...atOnce(() => type(character))}>
          {character}
        </button>
      )
    }
    const { command } = key
    const name = t(`access.keyboard.${command}`)
    const act = () => run(command)
    const described = DESCRIBED.find((layout) => layout === command)
    return (
      <button
        key={command}
        type="button"
        tabIndex={-1}
        className={classes(styles.command, styles[command])}
        aria-label={ICONS[command] ? name : undefined}
        aria-pressed={command === 'shift' ? capitals : undefined}
        aria-description={described && t(`access.keyboard.described.${described}`)}
        {...(ON_RELEASE.has(command) ? { onClick: act } : atOnce(act, command === 'backspace' ? () => hold(act) : act))}
      >
        {ICONS[command] ?? name}
      </button>
    )
  }

  return (
    <section
      className={classes(styles.keyboard, layer === 'digits' && styles.pad, !target.secret && styles.echoing)}
      aria-label={t('access.keyboard.label')}
      data-keyboard
      onMouseDown={keepFocus}
    >
      {layer === 'letters' && <div className={styles.digitRow}>{DIGIT_ROW.map(draw)}</div>}
      {rowsOf(layer, target).map((row, index) => (
        <div key={`${layer}-${index}`}>{row.map(draw)}</div>
      ))}
    </section>
  )
}
