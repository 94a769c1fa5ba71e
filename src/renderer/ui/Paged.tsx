import { Button } from '@fluentui/react-components'
import { ChevronLeftRegular, ChevronRightRegular } from '@fluentui/react-icons'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Row, Stack } from './layout'

const PAGE_SIZE = 10

interface Props<Item> {
  items: Item[]
  /** Counted from 0. One past the end shows the last page. */
  page: number
  onTurn: (page: number) => void
  children: (shown: Item[]) => ReactNode
}

/** The buttons under a list of several pages. `page` is counted from 0. */
export function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn: (page: number) => void }) {
  const { t } = useTranslation()
  if (pages <= 1) return null
  return (
    <Row>
      <Button icon={<ChevronLeftRegular />} disabled={page === 0} onClick={() => onTurn(page - 1)}>
        {t('common.pages.previous')}
      </Button>
      <span aria-live="polite">{t('common.pages.position', { page: page + 1, pages })}</span>
      <Button
        icon={<ChevronRightRegular />}
        iconPosition="after"
        disabled={page >= pages - 1}
        onClick={() => onTurn(page + 1)}
      >
        {t('common.pages.next')}
      </Button>
    </Row>
  )
}

/** A long list, a page at a time. */
export function Paged<Item>({ items, page, onTurn, children }: Props<Item>) {
  const top = useRef<HTMLDivElement>(null)
  const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE))
  const current = Math.min(page, pages - 1)

  function turn(to: number) {
    onTurn(to)
    top.current?.focus({ preventScroll: true })
    top.current?.scrollIntoView({ block: 'start' })
  }

  return (
    <Stack>
      <div ref={top} tabIndex={-1}>
        {children(items.slice(current * PAGE_SIZE, (current + 1) * PAGE_SIZE))}
      </div>
      <Pager page={current} pages={pages} onTurn={turn} />
    </Stack>
  )
}
