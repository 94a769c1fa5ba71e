import { PaymentRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { formatLei } from '../../../shared/money'
import { paths } from '../../app/paths'
import { useRead } from '../../app/reads'
import { Card, Muted } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../ui/Loaded'
import styles from './home.module.css'

export function DueToday() {
  const { t } = useTranslation()
  const read = useRead('payments.due', {}, { gcTime: 0 })
  return (
    <Card className={styles.due}>
      <h2>{t('home.due.title')}</h2>
      <Loaded read={read}>
        {({ totalBani, bills }) => (
          <div className={styles.dueLine}>
            <div>
              <p className={styles.figure}>{formatLei(totalBani)}</p>
              <Muted>{totalBani > 0 ? t('home.due.count', { count: bills.length }) : t('home.due.nothing')}</Muted>
            </div>
            {totalBani > 0 && (
              <LinkButton className={styles.pay} appearance="primary" to={paths.payments} icon={<PaymentRegular />}>
                {t('home.due.pay')}
              </LinkButton>
            )}
          </div>
        )}
      </Loaded>
    </Card>
  )
}
