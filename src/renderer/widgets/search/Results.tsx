import { Button } from '@fluentui/react-components'
import {
  BuildingGovernmentRegular,
  DocumentSearchRegular,
  DocumentTextRegular,
  PaymentRegular,
  SettingsRegular,
} from '@fluentui/react-icons'
import { useMemo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { FORM_IDS, offeredForm } from '../../../shared/forms/catalogue'
import { useLinkThroughSignIn } from '../../platform/destination'
import { formPath, paths } from '../../platform/paths'
import { useSession } from '../../platform/session'
import { Notice } from '../../ui/Notice'
import { Tile, Tiles } from '../../ui/Tile'
import { ErrandTile } from '../errands/ErrandTiles'
import { useErrands, useSay } from '../errands/use-guide'
import { entriesOf, type Found } from './entries'
import { createFinder } from './finder'
import styles from './Search.module.css'
import { saysNothingYet } from './terms'

const PLACE_ICONS = {
  payments: <PaymentRegular />,
  requests: <DocumentSearchRegular />,
  settings: <SettingsRegular />,
  office: <BuildingGovernmentRegular />,
}

function Result({ found }: { found: Found }) {
  const { t } = useTranslation()
  const say = useSay()
  const throughSignIn = useLinkThroughSignIn()
  switch (found.kind) {
    case 'errand':
      return (
        <ErrandTile errand={found.errand} hint={t('guide.search.errand', { summary: say(found.errand.summary) })} />
      )
    case 'form':
      return (
        <Tile
          {...throughSignIn(formPath(found.id))}
          icon={<DocumentTextRegular />}
          title={t(`forms.titles.form${found.id}`)}
          hint={t(`forms.when.form${found.id}`)}
        />
      )
    case 'place':
      return (
        <Tile
          {...(found.place === 'office' ? { to: paths.office } : throughSignIn(paths[found.place]))}
          icon={PLACE_ICONS[found.place]}
          title={t(`guide.search.places.${found.place}.title`)}
          hint={t(`guide.search.places.${found.place}.hint`)}
        />
      )
  }
}

interface Props {
  query: string
  onShowAll: () => void
  /** Stays on show while the sentence has only begun. */
  children: ReactNode
}

export default function Results({ query, onShowAll, children }: Props) {
  const { t } = useTranslation()
  const errands = useErrands().data
  const taxpayer = useSession(({ citizen }) => citizen?.kind)
  const find = useMemo(() => {
    const formIds = FORM_IDS.filter((id) => !taxpayer || offeredForm(id, taxpayer))
    return createFinder(entriesOf(errands ?? [], formIds))
  }, [errands, taxpayer])

  const results = find(query)
  const hasOnlyBegun = results.length === 0 && saysNothingYet(query)
  return (
    <>
      <span className="visually-hidden" aria-live="polite">
        {!hasOnlyBegun && t('guide.search.found', { count: results.length })}
      </span>
      {hasOnlyBegun && children}
      {results.length === 0 && !hasOnlyBegun && (
        <Notice action={<Button onClick={onShowAll}>{t('guide.search.showAll')}</Button>}>
          {t('guide.search.none')}
        </Notice>
      )}
      {results.length > 0 && (
        <Tiles kind="ranked" className={styles.results}>
          {results.map((found, rank) => (
            <Result key={rank} found={found} />
          ))}
        </Tiles>
      )}
    </>
  )
}
