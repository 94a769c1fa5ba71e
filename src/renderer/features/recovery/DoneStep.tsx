import { Button } from '@fluentui/react-components'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { SIGN_IN_AFTER_RECOVERY_MS } from '../../../shared/limits'
import { alertFailure } from '../../platform/act'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { Row, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { Finished } from '../../widgets/Finished'

/** The page holds no password for this. Main does, and forgets it after the same few seconds. */
function OneTapSignIn() {
  const { t } = useTranslation()
  const { act, setCitizen } = usePlatform()
  const navigate = useNavigate()
  const [isOffered, setOffered] = useState(true)
  useEffect(() => {
    const timer = setTimeout(() => setOffered(false), SIGN_IN_AFTER_RECOVERY_MS)
    return () => clearTimeout(timer)
  }, [])

  async function signIn() {
    const result = await act('recovery.signIn', {}, (failure) => failure.kind === 'forbidden' || alertFailure(failure))
    if (result.ok && result.value.kind === 'signed-in') setCitizen(result.value.citizen)
    else await navigate(paths.signIn)
  }

  return (
    isOffered && (
      <Button type="submit" appearance="primary" onClick={() => void signIn()}>
        {t('recovery.signInNow')}
      </Button>
    )
  )
}

export function DoneStep() {
  const { t } = useTranslation()
  return (
    <Stack>
      <Notice tone="success" title={t('common.success')}>
        {t('recovery.updated')}
      </Notice>
      <Row>
        <LinkButton to={paths.signIn}>{t('signIn.submit')}</LinkButton>
        <OneTapSignIn />
      </Row>
      <Finished />
    </Stack>
  )
}
