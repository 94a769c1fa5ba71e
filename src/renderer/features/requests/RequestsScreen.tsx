import { Button, Select } from '@fluentui/react-components'
import { useEffect, useMemo, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import type { RequestSummary } from '../../../shared/contract/requests'
import { getDraft, keepDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { FieldFrame } from '../../ui/fields/FieldFrame'
import { Columns, Muted, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Paged } from '../../ui/Paged'
import { RequestRows } from '../../widgets/requests/RequestRows'
import { SearchBox } from '../../ui/SearchBox'
import { requestsInView, RESUME, WHOLE_LIST, type ListView } from './list-view'

function RequestList({ requests }: { requests: RequestSummary[] }) {
  const { t } = useTranslation()
  const resumes = useLocation().state === RESUME
  const [view, setView] = useState((resumes && getDraft('requestList')) || WHOLE_LIST)
  useEffect(() => keepDraft('requestList', view), [view])
  const filter = (changes: Partial<ListView>) => setView({ ...view, ...changes, page: 0 })

  const statuses = useMemo(() => [...new Set(requests.map(({ status }) => status))].filter(Boolean).sort(), [requests])
  const found = requestsInView(requests, view)
  const showAll = <Button onClick={() => setView(WHOLE_LIST)}>{t('requests.list.showAll')}</Button>

  return (
    <Stack>
      <Columns>
        <SearchBox label={t('requests.list.search')} value={view.query} onChange={(query) => filter({ query })} />
        <FieldFrame name="status" label={t('requests.status')}>
          {(control) => (
            <Select {...control} value={view.status} onChange={(_event, { value }) => filter({ status: value })}>
              <option value="">{t('requests.list.anyStatus')}</option>
              {statuses.map((status) => (
                <option key={status} value={status}>
                  {status}
                </option>
              ))}
            </Select>
          )}
        </FieldFrame>
      </Columns>
      <Muted aria-live="polite">{t('requests.list.count', { count: found.length })}</Muted>
      {found.length === 0 ? (
        <Notice action={showAll}>{t('requests.list.noMatch')}</Notice>
      ) : (
        <Paged items={found} page={view.page} onTurn={(page) => setView({ ...view, page })}>
          {(shown) => <RequestRows requests={shown} />}
        </Paged>
      )}
    </Stack>
  )
}

export default function RequestsScreen() {
  const { t } = useTranslation()
  // Never from the cache: this list is how people find out whether a request went through.
  const read = useRead('requests.list', {}, { gcTime: 0 })
  const fileOne = (
    <LinkButton appearance="primary" to={paths.catalogue}>
      {t('requests.list.fileOne')}
    </LinkButton>
  )
  return (
    <Page title={t('shell.menu.requests')}>
      <Loaded read={read}>
        {(requests) =>
          requests.length > 0 ? (
            <RequestList requests={requests} />
          ) : (
            <Notice title={t('common.noRecords')} action={fileOne}>
              {t('requests.none')}
            </Notice>
          )
        }
      </Loaded>
    </Page>
  )
}
