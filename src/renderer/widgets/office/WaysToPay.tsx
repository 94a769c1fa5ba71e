import { useTranslation } from 'react-i18next'
import type { OfficeHelp } from '../../../shared/contract/guide'
import { Card, Facts } from '../../ui/layout'
import { useSay } from '../errands/use-guide'
import { payingParts, type OfficePart } from './office-parts'
import { QrCode } from './QrCode'

export function OfficePartCard({ title, facts, note }: OfficePart) {
  return (
    <Card>
      <h2>{title}</h2>
      {facts.length > 0 && <Facts facts={facts} />}
      {note && <p>{note}</p>}
    </Card>
  )
}

export const hasWaysToPay = ({ paymentSite, cashDesk, transfer }: OfficeHelp) =>
  Boolean(paymentSite ?? cashDesk ?? transfer)

/** A card for each way that needs no account. Whoever shows them also says if the details are the demo's samples. */
export function WaysToPay({ office }: { office: OfficeHelp }) {
  const { t } = useTranslation()
  const say = useSay()
  return (
    <>
      {office.paymentSite && (
        <Card>
          <h2>{t('guide.office.site')}</h2>
          <QrCode address={office.paymentSite} name={t('guide.office.siteCode')}>
            {t('guide.office.siteNote')} <strong>{office.paymentSite}</strong>
          </QrCode>
        </Card>
      )}
      {payingParts(office, t, say).map((part) => (
        <OfficePartCard key={part.title} {...part} />
      ))}
    </>
  )
}
