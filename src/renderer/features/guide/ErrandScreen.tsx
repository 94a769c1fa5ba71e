import { ArrowLeftRegular, CalendarClockRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import type { Errand, ErrandStep } from '../../../shared/guide'
import { paths } from '../../platform/paths'
import { useIsOutage } from '../../platform/service-state'
import { useSession } from '../../platform/session'
import { Card, Muted, Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { isBehindThem, useStandings } from '../../widgets/errands/standing'
import { StandingNotice } from '../../widgets/errands/StandingNotice'
import { StepLinks } from '../../widgets/errands/StepLinks'
import { useErrands, useOfficeHelp, useSay } from '../../widgets/errands/use-guide'
import { Loaded } from '../../widgets/Loaded'
import { BackToStart } from '../../widgets/BackToStart'
import { OutageNotice } from '../../widgets/office/OutageNotice'
import styles from './guide.module.css'
import { SheetButton } from './SheetButton'
import { errandSheet } from './sheets'

function ToErrands() {
  const { t } = useTranslation()
  return (
    <LinkButton to={paths.errands} icon={<ArrowLeftRegular />}>
      {t('guide.toErrands')}
    </LinkButton>
  )
}

function StepDetails({ step: { text, deadline, papers } }: { step: ErrandStep }) {
  const { t } = useTranslation()
  const say = useSay()
  return (
    <>
      {text && <p>{say(text)}</p>}
      {deadline && (
        <p className={styles.deadline}>
          <CalendarClockRegular />
          {say(deadline)}
        </p>
      )}
      {papers.length > 0 && (
        <div>
          <h3>{t('guide.errand.papers')}</h3>
          <ul className={styles.papers}>
            {papers.map((paper, index) => (
              <li key={index}>{say(paper)}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  )
}

function ErrandPage({ errand }: { errand: Errand }) {
  const { t } = useTranslation()
  const say = useSay()
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const isOutage = useIsOutage()
  const office = useOfficeHelp().data
  const standings = useStandings(errand)
  const currentAt = standings.findIndex((standing) => !isBehindThem(standing))

  return (
    <Page
      title={say(errand.title)}
      lead={say(errand.summary)}
      step={errand.id}
      actions={<SheetButton of="errand" sheet={errandSheet(errand, office, t, say)} />}
    >
      <OutageNotice />
      <div className={styles.frame}>
        <ol className={styles.steps}>
          {errand.steps.map((step, at) => (
            <li key={at} aria-current={at === currentAt ? 'step' : undefined}>
              <Card>
                <h2 className={styles.stepTitle}>
                  <span className={styles.number}>{at + 1}</span> {say(step.title)}
                </h2>
                <StepDetails step={step} />
                <StepLinks errandId={errand.id} step={step} isCurrent={at === currentAt} standing={standings[at]} />
                {/* Under the buttons, which must not move when the backend's answer comes. */}
                {standings[at] && <StandingNotice standing={standings[at]} />}
              </Card>
            </li>
          ))}
        </ol>
      </div>
      <Muted>
        {t('guide.errand.note')} {!isSignedIn && !isOutage && t('guide.errand.needsAccount')}
      </Muted>
      <Row>
        <ToErrands />
        <BackToStart />
      </Row>
    </Page>
  )
}

export default function ErrandScreen() {
  const { t } = useTranslation()
  const { id } = useParams()
  return (
    <Loaded read={useErrands()}>
      {(errands) => {
        const errand = errands.find((one) => one.id === id)
        if (errand) return <ErrandPage errand={errand} />
        return (
          <Page title={t('guide.title')} narrow>
            <Notice action={<ToErrands />}>{t('guide.errand.missing')}</Notice>
          </Page>
        )
      }}
    </Loaded>
  )
}
