import { Button } from '@fluentui/react-components'
import { SignOutRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { formatLei, type Bani } from '../../../shared/money'
import { usePlatform } from '../../platform/provider'
import { Card, Muted, Row, Stack } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { QrImage } from '../../ui/QrImage'
import styles from './payments.module.css'
import { TimeLeft } from './TimeLeft'

interface Props {
  link: string
  secondsLeft: number
  totalBani: Bani
}

export function PhoneStep({ link, secondsLeft, totalBani }: Props) {
  const { t } = useTranslation()
  const { call, endVisit } = usePlatform()
  const stop = (cause: 'cancelled' | 'phone-finished') => void call('payments.stop', { cause })

  return (
    <Page title={t('payments.phone.title', { sum: formatLei(totalBani) })}>
      <div className={styles.halves}>
        <Card>
          {/* Black on white in every theme: not all cameras read the reverse. */}
          <QrImage className={styles.code} text={link} name={t('payments.phone.code')} />
        </Card>
        <Stack>
          <ol className={styles.instructions}>
            <li>{t('payments.phone.scan')}</li>
            <li>{t('payments.phone.open', { origin: new URL(link).origin })}</li>
            <li>{t('payments.phone.finish')}</li>
          </ol>
          <Muted>
            <TimeLeft secondsLeft={secondsLeft} />
          </Muted>
          <Row>
            <Button onClick={() => stop('cancelled')}>{t('payments.cancel')}</Button>
            <Button appearance="primary" onClick={() => stop('phone-finished')}>
              {t('payments.phone.finished')}
            </Button>
          </Row>
          <Notice title={t('payments.phone.leaveTitle')}>{t('payments.phone.leaveText')}</Notice>
          <Row>
            <Button icon={<SignOutRegular />} onClick={endVisit}>
              {t('payments.phone.leave')}
            </Button>
          </Row>
        </Stack>
      </div>
    </Page>
  )
}
