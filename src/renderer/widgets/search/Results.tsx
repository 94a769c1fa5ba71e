import { Button } from '@fluentui/react-components'
import {
  BuildingGovernmentRegular,
  BuildingHomeRegular,
  CalendarLtrRegular,
  DocumentSearchRegular,
  DocumentTextRegular,
  PaymentRegular,
  SettingsRegular,
} from '@fluentui/react-icons'
import { useMemo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useCatalogue } from '../../platform/catalogue'
import { useLinkThroughSignIn } from '../../platform/destination'
import { formPath, paths } from '../../platform/paths'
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
  taxYear: <CalendarLtrRegular />,
  assets: <BuildingHomeRegular />,
  office: <BuildingGovernmentRegular />,
}

function Result({ found }: { found: Found }) {
  const { t } = useTranslation()
  const say = useSay()
  const throughSignIn = useLinkThroughSignIn()
  const { titleOf, whenOf } = useCatalogue()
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
          title={titleOf(found.id)}
          hint={whenOf(found.id)}
        />
      )
    case 'place':
      return (
        <Tile
          {...(found.place === 'office' || found.place === 'taxYear'
            ? { to: paths[found.place] }
            : throughSignIn(paths[found.place]))}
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
  const { forms } = useCatalogue()
  const find = useMemo(() => createFinder(entriesOf(errands ?? [], forms)), [errands, forms])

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
