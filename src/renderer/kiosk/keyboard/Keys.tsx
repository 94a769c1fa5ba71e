import {
  ArrowEnterLeftRegular,
  ArrowLeftRegular,
  ArrowRightRegular,
  BackspaceRegular,
  KeyboardShiftRegular,
} from '@fluentui/react-icons'
import { useState, type ReactNode } from 'react'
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

/** It holds no text: a key press draws it again only when the case of the letters changes. */
export function Keys({ target }: { target: Target }) {
  const { t } = useTranslation()
  const [layer, setLayer] = useState(firstLayer(target))
  const [capitals, setCapitals] = useState(() => target.wantsCapital())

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
        <button key={key.character} type="button" tabIndex={-1} onPointerDown={() => type(character)}>
          {character}
        </button>
      )
    }
    const { command } = key
    const name = t(`access.keyboard.${command}`)
    return (
      <button
        key={command}
        type="button"
        tabIndex={-1}
        className={classes(styles.command, styles[command])}
        aria-label={ICONS[command] ? name : undefined}
        aria-pressed={command === 'shift' ? capitals : undefined}
        {...{ [ON_RELEASE.has(command) ? 'onClick' : 'onPointerDown']: () => run(command) }}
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
