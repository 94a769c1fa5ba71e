import { DialpadRegular, PersonAddRegular, TaskListLtrRegular } from '@fluentui/react-icons'
import { lazy, Suspense } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { paths } from '../../platform/paths'
import { Card, Muted, QuietRow } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Tile, Tiles } from '../../ui/Tile'
import { HaveCodeButton } from '../../widgets/codes/HaveCodeButton'
import { useTileFace } from '../../widgets/office/resting-tiles'

// It draws a QR code, which the resting screen's bundle does without.
const PayingElsewhere = lazy(() => import('./PayingElsewhere'))

/** Both kinds of account need an email address, so that is said here, before either form. */
export function NewAccountCard() {
  const { t } = useTranslation()
  return (
    <Card>
      <div>
        <h2>{t('signIn.newAccount.title')}</h2>
        <Muted>{t('signIn.newAccount.needs')}</Muted>
      </div>
      <Tiles kind="ranked">
        <Tile
          to={paths.activation}
          icon={<DialpadRegular />}
          title={t('signIn.ways.activate')}
          hint={t('signIn.newAccount.withPin')}
        />
        <Tile
          to={paths.register}
          icon={<PersonAddRegular />}
          title={t('signIn.ways.register')}
          hint={t('signIn.newAccount.withPapers')}
        />
      </Tiles>
      <Notice title={t('signIn.newAccount.noEmail.title')}>{t('signIn.newAccount.noEmail.text')}</Notice>
      <QuietRow>
        <HaveCodeButton to={useLocation().pathname} />
      </QuietRow>
    </Card>
  )
}

export function WithoutAccountCard({ toPay, toFile }: { toPay: boolean; toFile: boolean }) {
  const { t } = useTranslation()
  const { path, icon, title } = useTileFace()({ kind: 'place', place: 'office' })
  return (
    <Card>
      <div>
        <h2>{t('signIn.withoutAccount.title')}</h2>
        <Muted>{t(toPay ? 'signIn.withoutAccount.toPay' : 'signIn.withoutAccount.toFile')}</Muted>
      </div>
      <Suspense>{toPay && <PayingElsewhere />}</Suspense>
      <Tiles kind="ranked">
        <Tile to={path} icon={icon} title={title} />
        {toFile && <Tile to={paths.errands} icon={<TaskListLtrRegular />} title={t('signIn.withoutAccount.papers')} />}
      </Tiles>
    </Card>
  )
}
