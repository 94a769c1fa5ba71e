import { BuildingGovernmentRegular, TaskListLtrRegular } from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { SignInBy } from '../../../shared/contract/session'
import { chooseDestination } from '../../platform/destination'
import { dropDraft, useDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { Card, Stack } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { Tile, Tiles } from '../../ui/Tile'
import { HelpButtons } from '../../widgets/HelpButtons'
import { useRestingTiles, type TileFace } from '../../widgets/office/resting-tiles'
import { TodaysNotices, useTodayInWords } from '../../widgets/office/Today'
import { SearchTile } from '../../widgets/search/SearchTile'
import { LastVisitNotice } from './LastVisitNotice'
import { OtherWays } from './OtherWays'
import styles from './sign-in.module.css'

const ACCOUNT_JOBS = ['payments', 'certificate', 'requests'] as const

/** The latest choice wins, so a tile takes back "I already have a code". */
function chooseJob(path: string) {
  dropDraft('holdsCode')
  chooseDestination(path)
}

/** The tile of a job that needs an account stays pressed while the person signs in. */
function JobTile({ path, needsAccount, ...face }: TileFace) {
  const isChosen = useDraft('destination')?.path === path
  return needsAccount ? (
    <Tile {...face} pressed={isChosen} onClick={() => chooseJob(path)} />
  ) : (
    <Tile {...face} to={path} />
  )
}

/** The two forms that follow a car's sale, for those who need no guiding. */
const CAR_FORMS = [
  { job: 'declareCar', path: paths.newRequest(4) },
  { job: 'removeCar', path: paths.newRequest(6) },
] as const

function CarTiles() {
  const { t } = useTranslation()
  const destination = useDraft('destination')
  return CAR_FORMS.map(({ job, path }) => (
    <Tile
      key={job}
      title={t(`signIn.jobs.${job}`)}
      pressed={destination?.path === path}
      onClick={() => chooseJob(path)}
    />
  ))
}

function Jobs() {
  const { t } = useTranslation()
  const tiles = useRestingTiles()
  const words = (job: 'papers' | 'office') => ({
    title: t(`signIn.jobs.${job}.title`),
    hint: t(`signIn.jobs.${job}.hint`),
  })
  return (
    <Stack className={styles.jobs}>
      <Tiles kind="large" className={styles.mainJobs}>
        {tiles.map((tile) => (
          <JobTile key={tile.path} {...tile} />
        ))}
      </Tiles>
      <Tiles kind="small" className={styles.helpJobs}>
        <CarTiles />
      </Tiles>
      <Tiles kind="ranked">
        <SearchTile />
      </Tiles>
      <h2>{t('signIn.withoutAccount')}</h2>
      <Tiles kind="small" className={styles.helpJobs}>
        <Tile to={paths.errands} icon={<TaskListLtrRegular />} {...words('papers')} />
        <Tile to={paths.office} icon={<BuildingGovernmentRegular />} {...words('office')} />
      </Tiles>
      <div className={styles.choices}>
        <HelpButtons />
      </div>
    </Stack>
  )
}

function Reason() {
  const { t } = useTranslation()
  const destination = useDraft('destination')
  const isCarForm = CAR_FORMS.some(({ path }) => path === destination?.path)
  const job = isCarForm ? 'form' : ACCOUNT_JOBS.find((name) => paths[name] === destination?.path)
  const reason = useDraft('holdsCode') ? 'code' : (job ?? (destination ? 'step' : 'none'))
  return (
    <p className={reason === 'none' ? undefined : styles.chosen} aria-live="polite">
      {t(`signIn.reasons.${reason}`)}
    </p>
  )
}

interface Props {
  by: SignInBy
  step: string
  /** The sign-in form. */
  children: ReactNode
}

/** What people come for, beside the sign-in. At a counter the sign-in is first, so that Tab goes straight to it. */
export function StartPage({ by, step, children }: Props) {
  const { t } = useTranslation()
  const isCounter = usePlatform().terminal.mode === 'counter'
  return (
    <Page step={step} title={t('signIn.question')} caption={useTodayInWords()} actions={<LastVisitNotice />}>
      <TodaysNotices />
      <div className={styles.columns}>
        {!isCounter && <Jobs />}
        <Stack>
          <Card className={styles.form}>
            <div>
              <h2>{t(`signIn.title.${by}`)}</h2>
              <Reason />
            </div>
            {children}
          </Card>
          <OtherWays by={by} />
        </Stack>
        {isCounter && <Jobs />}
      </div>
    </Page>
  )
}
