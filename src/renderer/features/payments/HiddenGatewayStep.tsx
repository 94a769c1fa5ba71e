import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { formatLei, type Bani } from '../../../shared/money'
import { usePlatform } from '../../platform/provider'
import { Muted, Row } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { TimeLeft } from './TimeLeft'
import { UnlockForm } from './UnlockForm'

/** After a long silence. The bank's page goes on running out of sight, and the password brings it back. */
export function HiddenGatewayStep({ secondsLeft, totalBani }: { secondsLeft: number; totalBani: Bani }) {
  const { t } = useTranslation()
  const { call } = usePlatform()
  return (
    <Page title={t('payments.gateway.title', { sum: formatLei(totalBani) })} narrow>
      <Notice title={t('payments.gateway.hiddenTitle')}>{t('payments.gateway.hiddenText')}</Notice>
      <Muted>
        <TimeLeft secondsLeft={secondsLeft} />
      </Muted>
      <UnlockForm />
      <Row>
        <Button onClick={() => void call('payments.stop', { cause: 'cancelled' })}>{t('payments.cancel')}</Button>
      </Row>
    </Page>
  )
}
