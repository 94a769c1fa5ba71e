import { useTranslation } from 'react-i18next'
import { Notice } from '../../ui/Notice'
import { useOfficeHelp, useSay } from '../../widgets/errands/use-guide'
import { QrCode } from '../../widgets/office/QrCode'
import { hasWaysToPay } from '../../widgets/office/WaysToPay'

/** The office's ways to pay, in brief. Its own page has the bank accounts, and prints them. */
export default function PayingElsewhere() {
  const { t } = useTranslation()
  const say = useSay()
  const office = useOfficeHelp().data
  if (!office || !hasWaysToPay(office)) return null
  const { isSample, paymentSite, cashDesk, transfer } = office
  return (
    <>
      {isSample && <Notice tone="warning">{t('guide.office.sample')}</Notice>}
      {paymentSite && (
        <QrCode address={paymentSite} name={t('guide.office.siteCode')}>
          {t('guide.office.siteNote')} <strong>{paymentSite}</strong>
        </QrCode>
      )}
      {cashDesk && (
        <div>
          <h3>{t('guide.office.cashDesk')}</h3>
          <p>{say(cashDesk)}</p>
        </div>
      )}
      {transfer && (
        <div>
          <h3>{t('guide.office.transfer')}</h3>
          <p>{t('signIn.withoutAccount.accounts')}</p>
        </div>
      )}
    </>
  )
}
