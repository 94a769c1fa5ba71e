import { useTranslation } from 'react-i18next'
import type { OfficeHelp } from '../../../shared/contract/guide'
import { Card } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { useOfficeHelp, useSay } from '../../widgets/errands/use-guide'
import { Loaded } from '../../widgets/Loaded'
import { BackToStart } from '../../widgets/BackToStart'
import { ClosedToday } from '../../widgets/office/Today'
import { hasWaysToPay, OfficePartCard, WaysToPay } from '../../widgets/office/WaysToPay'
import styles from './guide.module.css'
import { visitingParts } from '../../widgets/office/office-parts'
import { SheetButton } from './SheetButton'
import { officeSheet } from './sheets'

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
  const sheet = officeSheet(office, t, say)
  const actions = (
    <>
      {sheet.lists.length > 0 && <SheetButton of="office" sheet={sheet} />}
      <BackToStart />
    </>
  )
  return (
    <Page title={t('guide.office.title')} actions={actions}>
      <ClosedToday />
      {office.isSample && <Notice tone="warning">{t('guide.office.sample')}</Notice>}
      <div className={styles.cards}>
        {visitingParts(office, t, say).map((part) => (
          <OfficePartCard key={part.title} {...part} />
        ))}
        <WaysToPay office={office} />
        <Limits takes={office.takes} hasOtherWays={hasWaysToPay(office)} />
      </div>
    </Page>
  )
}

export default function OfficeScreen() {
  return <Loaded read={useOfficeHelp()}>{(office) => <OfficePage office={office} />}</Loaded>
}
