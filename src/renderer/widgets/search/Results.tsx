import { Button } from '@fluentui/react-components'
import { DocumentTextRegular } from '@fluentui/react-icons'
import { useMemo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useCatalogue } from '../../platform/catalogue'
import { useLinkThroughSignIn } from '../../platform/destination'
import { formPath } from '../../platform/paths'
import { useSession } from '../../platform/session'
import { Notice } from '../../ui/Notice'
import { Tile, Tiles } from '../../ui/Tile'
import { ErrandTile } from '../errands/ErrandTiles'
import { useErrands, useSay } from '../errands/use-guide'
import { entriesOf, type Found } from './entries'
import { createFinder } from './finder'
import { PlaceTile } from './PlaceTile'
import styles from './Search.module.css'
import { saysNothingYet } from './terms'

export function Result({ found }: { found: Found }) {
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
      return <PlaceTile place={found.place} />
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
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const find = useMemo(() => createFinder(entriesOf(errands ?? [], forms, isSignedIn)), [errands, forms, isSignedIn])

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
