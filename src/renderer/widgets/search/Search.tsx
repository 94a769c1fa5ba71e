import { lazy, Suspense, useDeferredValue, useState, type ReactNode, type Ref } from 'react'
import { useTranslation } from 'react-i18next'
import { SearchBox } from '../../ui/SearchBox'
import styles from './Search.module.css'

// The stemmers, the vocabulary and the index are loaded only when someone types.
const Results = lazy(() => import('./Results'))

interface Props {
  label: string
  boxRef?: Ref<HTMLDivElement>
  /** What there is to choose from while nothing is being searched for. */
  children: ReactNode
}

/** Finds errands, forms and screens from an everyday sentence. */
export function Search({ label, boxRef, children }: Props) {
  const { t } = useTranslation()
  const [typed, setTyped] = useState('')
  const query = useDeferredValue(typed)
  return (
    <>
      <div ref={boxRef} className={styles.box}>
        <SearchBox label={label} hint={t('guide.search.example')} value={typed} onChange={setTyped} />
      </div>
      <Suspense>
        {query === '' ? (
          children
        ) : (
          <Results query={query} onShowAll={() => setTyped('')}>
            {children}
          </Results>
        )}
      </Suspense>
    </>
  )
}
