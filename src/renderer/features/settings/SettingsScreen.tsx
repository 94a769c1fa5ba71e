import { Button, Radio, RadioGroup } from '@fluentui/react-components'
import { EditRegular, KeyRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { LANGUAGE_NAMES, LANGUAGES } from '../../../shared/preferences'
import { usePreferences } from '../../platform/preferences'
import { usePlatform } from '../../platform/provider'
import { useCitizen } from '../../platform/session'
import { DisplayOptions } from '../../widgets/DisplayOptions'
import { Card, Facts, Row } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { TaxId } from '../../widgets/TaxId'
import { AddressBook } from './AddressBook'
import { PasswordDialog } from './PasswordDialog'
import { ProfileDialog } from './ProfileDialog'

function Account() {
  const { t } = useTranslation()
  const citizen = useCitizen()
  const [dialog, setDialog] = useState<'profile' | 'password'>()
  const { call, setCitizen } = usePlatform()
  function close() {
    setDialog(undefined)
    // A change whose answer was lost may have been made. Main reads the profile again only then.
    void call('session.current', {}).then((current) => current.ok && current.value && setCitizen(current.value))
  }
  const fact = (name: 'companyName' | 'tradeRegister' | 'surname' | 'firstName' | 'email' | 'phone') => ({
    label: t(`settings.profile.${name}`),
    value: citizen[name],
  })
  const facts = [
    fact('companyName'),
    { label: t(`settings.profile.taxId.${citizen.kind}`), value: citizen.taxId && <TaxId value={citizen.taxId} /> },
    ...(['tradeRegister', 'surname', 'firstName', 'email', 'phone'] as const).map(fact),
  ]
  return (
    <Card>
      <h2>{t('settings.profile.title')}</h2>
      <Facts facts={facts} />
      <Row>
        <Button icon={<EditRegular />} onClick={() => setDialog('profile')}>
          {t('settings.profile.edit')}
        </Button>
        <Button icon={<KeyRegular />} onClick={() => setDialog('password')}>
          {t('settings.password.change')}
        </Button>
      </Row>
      {dialog === 'profile' && <ProfileDialog onClose={close} />}
      {dialog === 'password' && <PasswordDialog onClose={close} />}
    </Card>
  )
}

function LanguageAndDisplay() {
  const { t } = useTranslation()
  const { changePreferences } = usePlatform()
  const chosen = usePreferences(({ language }) => language)
  return (
    <Card>
      <h2>{t('settings.display')}</h2>
      <RadioGroup layout="horizontal" aria-label={t('settings.language')} value={chosen}>
        {LANGUAGES.map((language) => (
          <Radio
            key={language}
            value={language}
            label={<span lang={language}>{LANGUAGE_NAMES[language]}</span>}
            onChange={() => changePreferences({ language })}
          />
        ))}
      </RadioGroup>
      <DisplayOptions />
    </Card>
  )
}

export default function SettingsScreen() {
  const { t } = useTranslation()
  return (
    <Page title={t('shell.menu.settings')}>
      <Account />
      <AddressBook />
      <LanguageAndDisplay />
    </Page>
  )
}
