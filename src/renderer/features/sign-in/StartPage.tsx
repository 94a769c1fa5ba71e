import { PersonAddRegular } from '@fluentui/react-icons'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import type { SignInBy } from '../../../shared/contract/session'
import { useDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { classes } from '../../ui/classes'
import { QuietRow, Stack } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Tile, Tiles } from '../../ui/Tile'
import { BackToStart } from '../../widgets/BackToStart'
import { HelpButtons } from '../../widgets/HelpButtons'
import { useRestingTiles } from '../../widgets/office/resting-tiles'
import { TodaysNotices, useTodayInWords } from '../../widgets/office/Today'
import { Jobs } from './Jobs'
import { LastVisitNotice } from './LastVisitNotice'
import { NewAccountCard, WithoutAccountCard } from './NoAccount'
import styles from './sign-in.module.css'
import { SignInCard } from './SignInCard'

interface Props {
  by: SignInBy
  step: string
  /** The sign-in form. */
  children: ReactNode
}

/**
 * At rest, what people come for stands beside the sign-in. Once they choose, the ways that need no account take its
 * place. The sign-in is the same element in both views, so nothing that was typed is lost.
 */
export function StartPage({ by, step, children }: Props) {
  const { t } = useTranslation()
  const { terminal } = usePlatform()
  const isCounter = terminal.mode === 'counter'
  const today = useTodayInWords()
  const tiles = useRestingTiles()
  const job = useDraft('destination')?.path
  // Following any link leaves this view, even one to the same page.
  const location = useLocation()
  const [askedAt, setAskedAt] = useState<typeof location>()
  const hasNoAccount = askedAt === location
  const isAtRest = !job && !hasNoAccount

  const account = (
    <Stack key="account" className={styles.account}>
      <SignInCard by={by}>{children}</SignInCard>
      {isAtRest && (
        <Tiles kind="ranked">
          <Tile
            icon={<PersonAddRegular />}
            title={t('signIn.noAccount.title')}
            hint={t('signIn.noAccount.hint')}
            onClick={() => setAskedAt(location)}
          />
        </Tiles>
      )}
    </Stack>
  )
  const help = (
    <QuietRow key="help" className={styles.help}>
      <HelpButtons />
    </QuietRow>
  )

  const jobs = <Jobs key="jobs" tiles={tiles} />
  const otherWays = [
    <NewAccountCard key="new" />,
    <WithoutAccountCard key="without" toPay={!job || job === paths.payments} toFile={job !== paths.payments} />,
  ]
  const others = isAtRest ? [jobs] : otherWays
  // At a counter the sign-in is first, so that Tab goes straight to it.
  const isAccountFirst = isAtRest ? isCounter : !hasNoAccount
  const chosen = job
    ? (tiles.find(({ path }) => path === job)?.title ?? t('signIn.toGoOn'))
    : t('signIn.noAccount.title')

  return (
    <Page
      step={`${step} ${isAtRest}`}
      caption={isAtRest ? today : undefined}
      title={isAtRest ? t('signIn.question') : chosen}
      actions={isAtRest ? <LastVisitNotice /> : <BackToStart />}
    >
      <TodaysNotices />
      {job === paths.payments && !terminal.hasGateway && <Notice>{t('payments.savedOnly.text')}</Notice>}
      <div className={isAtRest ? classes(styles.resting, isCounter && styles.atCounter) : styles.ways}>
        {isAccountFirst ? [account, ...others, help] : [...others, account, help]}
      </div>
    </Page>
  )
}
