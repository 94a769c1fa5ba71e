import { useTranslation } from 'react-i18next'
import { useRead } from '../../platform/reads'
import { Card, Facts } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import styles from './staff.module.css'

export function Settings() {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('staff.overview', {})}>
      {({ appVersion, electronVersion, configPath, logFolder, settings }) => (
        <>
          <Card className={styles.technical}>
            <h2>{t('staff.settings.installation')}</h2>
            <Facts
              facts={[
                { label: t('staff.settings.version'), value: `${appVersion} (Electron ${electronVersion})` },
                { label: t('staff.settings.configFile'), value: configPath ?? t('staff.settings.noConfigFile') },
                { label: t('staff.settings.logFolder'), value: logFolder },
              ]}
            />
          </Card>
          {settings.length > 0 && (
            <Card className={styles.technical}>
              <h2>{t('staff.settings.inForce')}</h2>
              <Facts facts={settings.map(({ key, value }) => ({ label: key, value }))} />
            </Card>
          )}
        </>
      )}
    </Loaded>
  )
}
