import { Checkbox, Radio, RadioGroup } from '@fluentui/react-components'
import { useId } from 'react'
import { useTranslation } from 'react-i18next'
import { COLOUR_SCHEMES } from '../../shared/preferences'
import { useAllPreferences, usePreferences } from '../platform/preferences'
import { usePlatform } from '../platform/provider'
import styles from './DisplayOptions.module.css'
import { Stack } from '../ui/layout'
import { bandOf } from '../ui/theme/colours'

function SchemeChoice({ place }: { place: 'header' | 'sidebar' }) {
  const { t } = useTranslation()
  const { changePreferences, terminal } = usePlatform()
  const titleId = useId()
  const key = `${place}Scheme` as const
  const chosen = usePreferences((preferences) => preferences[key])
  return (
    <>
      <h3 id={titleId}>{t(`shell.theme.${place}`)}</h3>
      <RadioGroup className={styles.schemes} aria-labelledby={titleId} value={chosen}>
        {COLOUR_SCHEMES.map((scheme) => (
          <Radio
            key={scheme}
            value={scheme}
            onChange={() => changePreferences({ [key]: scheme })}
            label={
              <span className={styles.scheme}>
                {t(`shell.theme.schemes.${scheme}`)}
                <span
                  className={styles.swatch}
                  style={{ background: bandOf(place, scheme, terminal.office.colour).background }}
                />
              </span>
            }
          />
        ))}
      </RadioGroup>
    </>
  )
}

/** The theme's choices, for the drawer and for the settings screen. */
export function DisplayOptions() {
  const { t } = useTranslation()
  const { changePreferences } = usePlatform()
  const preferences = useAllPreferences()
  return (
    <Stack>
      {(['largeTouch', 'fixedFooter'] as const).map((key) => (
        <Checkbox
          key={key}
          label={t(`shell.theme.${key}`)}
          checked={preferences[key]}
          onChange={() => changePreferences({ [key]: !preferences[key] })}
        />
      ))}
      <SchemeChoice place="header" />
      <SchemeChoice place="sidebar" />
    </Stack>
  )
}
