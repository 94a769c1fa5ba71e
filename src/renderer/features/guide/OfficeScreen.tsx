import { QRCodeSVG } from 'qrcode.react'
import { useTranslation } from 'react-i18next'
import type { OfficeHelp } from '../../../shared/contract/guide'
import { Card, Facts } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { useOfficeHelp, useSay } from '../../widgets/errands/use-guide'
import { Loaded } from '../../widgets/Loaded'
import { BackToStart } from './BackToStart'
import styles from './guide.module.css'
import { payingParts, visitingParts } from './office-parts'
import { SheetButton } from './SheetButton'
import { officeSheet } from './sheets'

function PaymentSite({ address }: { address: string }) {
  const { t } = useTranslation()
  return (
    <Card>
      <h2>{t('guide.office.site')}</h2>
      <div className={styles.site}>
        <QRCodeSVG value={address} level="M" marginSize={4} title={t('guide.office.siteCode')} />
        <p>
          {t('guide.office.siteNote')} <strong>{address}</strong>
        </p>
      </div>
    </Card>
  )
}

/** What the backend cannot do, so that nobody signs in to look for it. */
function Limits({ takes, hasOtherWays }: { takes: OfficeHelp['takes']; hasOtherWays: boolean }) {
  const { t } = useTranslation()
  const switchedOff = (['fines', 'fees'] as const).filter((area) => !takes[area])
  return (
    <Card>
      <h2>{t('guide.office.limits.title')}</h2>
      {(['someoneElse', 'part', ...switchedOff] as const).map((limit) => (
        <div key={limit}>
          <h3>{t(`guide.office.limits.${limit}.title`)}</h3>
          <p>{t(`guide.office.limits.${limit}.text`)}</p>
        </div>
      ))}
      <Notice>{t(hasOtherWays ? 'guide.office.limits.otherWays' : 'guide.office.limits.counter')}</Notice>
    </Card>
  )
}

function OfficePage({ office }: { office: OfficeHelp }) {
  const { t } = useTranslation()
  const say = useSay()
  const paying = payingParts(office, t, say)
  const sheet = officeSheet(office, t, say)
  const actions = (
    <>
      {sheet.lists.length > 0 && <SheetButton of="office" sheet={sheet} />}
      <BackToStart />
    </>
  )
  return (
    <Page title={t('guide.office.title')} actions={actions}>
      {office.isSample && <Notice tone="warning">{t('guide.office.sample')}</Notice>}
      <div className={styles.cards}>
        {[...visitingParts(office, t, say), ...paying].map(({ title, facts, note }) => (
          <Card key={title}>
            <h2>{title}</h2>
            {facts.length > 0 && <Facts facts={facts} />}
            {note && <p>{note}</p>}
          </Card>
        ))}
        {office.paymentSite && <PaymentSite address={office.paymentSite} />}
        <Limits takes={office.takes} hasOtherWays={paying.length > 0 || office.paymentSite !== undefined} />
      </div>
    </Page>
  )
}

export default function OfficeScreen() {
  return <Loaded read={useOfficeHelp()}>{(office) => <OfficePage office={office} />}</Loaded>
}
