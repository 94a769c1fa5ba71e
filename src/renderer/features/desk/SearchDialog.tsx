import { Button } from '@fluentui/react-components'
import { useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { matchesSearch } from '../../../shared/text'
import { useCatalogue } from '../../platform/catalogue'
import { useLinkThroughSignIn } from '../../platform/destination'
import { describeFailure } from '../../platform/failure-text'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { useSession } from '../../platform/session'
import { Muted, Stack } from '../../ui/layout'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import { SearchBox } from '../../ui/SearchBox'
import { Tile, Tiles } from '../../ui/Tile'
import { requestsMatching } from '../../widgets/requests/matching'
import { RequestRows } from '../../widgets/requests/RequestRows'
import { Result } from '../../widgets/search/Results'
import { closeDeskDialog } from './clerk-keys'
import { createClerksFinder } from './clerks-finder'

const MAX_REQUESTS = 5
const RESULT = 'li > :is(a, button)'
const MENU = ['home', 'catalogue', 'requests', 'payments', 'settings'] as const
/** The finder knows the menu's other screens. */
const FOUND_BY_NAME = ['home', 'catalogue'] as const

/** Enter in the box takes the first result, and the arrows walk through the box and the results. */
function steer(event: KeyboardEvent<HTMLElement>) {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(`input, ${RESULT}`)]
  const at = stops.findIndex((stop) => stop === event.target)
  if (event.key === 'Enter' && at === 0) stops[1]?.click()
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
  event.preventDefault()
  stops[at + (event.key === 'ArrowDown' ? 1 : -1)]?.focus()
}

function closeOnChoice({ target }: MouseEvent) {
  if (target instanceof Element && target.closest(RESULT)) closeDeskDialog()
}

/** Forms, screens and the citizen's requests. */
export function SearchDialog() {
  const { t } = useTranslation()
  const throughSignIn = useLinkThroughSignIn()
  const { forms } = useCatalogue()
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const find = useMemo(() => createClerksFinder(forms, isSignedIn), [forms, isSignedIn])
  const read = useRead('requests.list', {}, { gcTime: 0, enabled: isSignedIn })
  const [typed, setTyped] = useState('')

  const query = typed.trim()
  const screens = query ? FOUND_BY_NAME.filter((name) => matchesSearch(t(`shell.menu.${name}`), query)) : MENU
  const found = query ? find(query) : []
  const requests = query && isSignedIn ? requestsMatching(read.data ?? [], query).slice(0, MAX_REQUESTS) : []
  const rows = requests.length > 0 && <RequestRows requests={requests} />
  const isNumber = /\d/.test(query)
  const count = screens.length + found.length + requests.length

  const close = <Button onClick={closeDeskDialog}>{t('common.close')}</Button>
  return (
    <Modal size="large" title={t('desk.search.title')} actions={close} onDismiss={closeDeskDialog}>
      <Stack onKeyDown={steer} onClick={closeOnChoice}>
        <SearchBox label={t('desk.search.label')} hint={t('desk.search.hint')} value={typed} onChange={setTyped} />
        <span className="visually-hidden" aria-live="polite">
          {t('guide.search.found', { count })}
        </span>
        {isNumber && rows}
        {screens.length + found.length > 0 && (
          <Tiles kind="ranked">
            {screens.map((name) => (
              <Tile key={name} {...throughSignIn(paths[name])} title={t(`shell.menu.${name}`)} />
            ))}
            {found.map((result, rank) => (
              <Result key={rank} found={result} />
            ))}
          </Tiles>
        )}
        {!isNumber && rows}
        {count === 0 && <Muted>{t(read.isFetching ? 'common.loading' : 'desk.search.none')}</Muted>}
        {read.error && (
          <Notice tone="warning" title={t('shell.menu.requests')}>
            {describeFailure(read.error.failure)}
          </Notice>
        )}
      </Stack>
    </Modal>
  )
}
