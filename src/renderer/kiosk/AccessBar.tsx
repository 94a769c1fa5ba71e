import { Button, type ButtonProps } from '@fluentui/react-components'
import {
  AccessibilityRegular,
  ArrowRepeatAllRegular,
  DarkThemeRegular,
  GlobeRegular,
  NumberSymbolRegular,
  Speaker2Regular,
  TextFontSizeRegular,
} from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { CONTRASTS, LANGUAGE_NAMES, LANGUAGES, TEXT_SIZES_PERCENT } from '../../shared/preferences'
import { SPEECH_KEYS } from '../../shared/shortcuts'
import { useAllPreferences } from '../platform/preferences'
import { usePlatform } from '../platform/provider'
import styles from './AccessBar.module.css'
import { classes } from '../ui/classes'
import { keepFocus } from '../ui/pressable'
import { useSpeechRequests } from './speech/requests'

const after = <Choice,>(choices: readonly [Choice, ...Choice[]], current: Choice) =>
  choices[choices.indexOf(current) + 1] ?? choices[0]

function Cycle({ label, value, ...button }: { label: string; value: string } & ButtonProps) {
  return (
    <Button {...button}>
      <span>
        {label} <span className={styles.value}>{value}</span>
      </span>
    </Button>
  )
}

/** Its buttons keep their places whatever they change, so that each can be pressed again without looking. */
export function AccessBar({ isShared }: { isShared?: boolean }) {
  const { t } = useTranslation()
  const { changePreferences } = usePlatform()
  const { textSizePercent, contrast, reach, language, speech } = useAllPreferences()
  const { repeat, disclose } = useSpeechRequests()
  const otherLanguage = after(LANGUAGES, language)
  return (
    <section
      className={classes(styles.bar, isShared && styles.shared)}
      aria-label={t('access.bar.label')}
      data-access-bar
      onMouseDown={keepFocus}
    >
      <Cycle
        className={styles.first}
        icon={<TextFontSizeRegular />}
        label={t('access.bar.text')}
        value={`${textSizePercent}%`}
        onClick={() => changePreferences({ textSizePercent: after(TEXT_SIZES_PERCENT, textSizePercent) })}
      />
      <Cycle
        icon={<DarkThemeRegular />}
        label={t('access.bar.contrast')}
        value={t(`access.bar.contrasts.${contrast}`)}
        onClick={() => changePreferences({ contrast: after(CONTRASTS, contrast) })}
      />
      <Button icon={<AccessibilityRegular />} aria-pressed={reach} onClick={() => changePreferences({ reach: !reach })}>
        {t('access.bar.reach')}
      </Button>
      <Button
        icon={<GlobeRegular />}
        lang={otherLanguage}
        onClick={() => changePreferences({ language: otherLanguage })}
      >
        {LANGUAGE_NAMES[otherLanguage]}
      </Button>
      <Button
        icon={<Speaker2Regular />}
        aria-pressed={speech}
        aria-keyshortcuts={SPEECH_KEYS.toggle}
        onClick={() => changePreferences({ speech: !speech })}
      >
        {t('access.bar.speech')}
      </Button>
      {repeat && (
        <Button icon={<ArrowRepeatAllRegular />} aria-keyshortcuts={SPEECH_KEYS.repeat} data-unspoken onClick={repeat}>
          {t('access.bar.repeat')}
        </Button>
      )}
      {disclose && (
        <Button
          className={styles.disclose}
          icon={<NumberSymbolRegular />}
          aria-keyshortcuts={SPEECH_KEYS.disclose}
          data-unspoken
          onClick={disclose}
        >
          {t('access.bar.disclose')}
        </Button>
      )}
    </section>
  )
}
