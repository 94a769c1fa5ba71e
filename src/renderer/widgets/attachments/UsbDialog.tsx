import { Button } from '@fluentui/react-components'
import { ArrowLeftRegular } from '@fluentui/react-icons'
import { useEffect, useEffectEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { UsbEntry, UsbView } from '../../../shared/contract/sources'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Muted } from '../../ui/layout'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import { Pager } from '../../ui/Paged'
import { SearchBox } from '../../ui/SearchBox'
import { Loaded } from '../Loaded'
import { withProgress } from './SlowWork'
import type { SourceProps } from './source-props'
import { StickEntries } from './StickEntries'
import { reportUploadFailure } from './upload'

/** How soon a stick that is put in or pulled out is noticed. */
const LOOK_INTERVAL_MS = 2_000
const ENTRIES_PER_PAGE = 24

/** The button that opened a folder or a page is gone. This also brings the list back to its top. */
const takeFocus = (element: HTMLElement | null) => element?.focus()

interface FolderProps {
  path: string
  title: string
  onChoose: (entry: UsbEntry) => void
  onStickGone: () => void
  /** Called when all that is listed is one folder, as it is with one stick. */
  onSoleFolder?: (entry: UsbEntry) => void
}

function Folder({ path, title, onChoose, onStickGone, onSoleFolder }: FolderProps) {
  const { t } = useTranslation()
  const [{ search, page, turns }, setShown] = useState({ search: '', page: 0, turns: 0 })
  const query = { path, search, from: page * ENTRIES_PER_PAGE, count: ENTRIES_PER_PAGE }
  const read = useRead('sources.listStick', query, { refetchInterval: LOOK_INTERVAL_MS, gcTime: 0 })
  // Once on show the search box stays, however few files it finds.
  const [isLong, setLong] = useState(false)
  if (!isLong && read.data?.kind === 'folder' && read.data.truncated) setLong(true)

  const isGone = read.data !== undefined && read.data.kind !== 'folder' && (path !== '' || isLong)
  useEffect(() => {
    if (isGone) onStickGone()
  }, [isGone, onStickGone])

  const listed = read.data?.kind === 'folder' && !read.data.leftBehind && search === '' ? read.data : undefined
  const sole = listed?.total === 1 ? listed.entries.find(({ kind }) => kind === 'folder') : undefined
  const reportSole = useEffectEvent((entry: UsbEntry) => onSoleFolder?.(entry))
  useEffect(() => {
    if (sole) reportSole(sole)
  }, [sole])

  function content(view: UsbView) {
    if (view.kind === 'no-stick') return <Notice>{t('sources.usb.insert')}</Notice>
    if (view.kind === 'left-behind') return <Notice tone="warning">{t('sources.usb.leftBehind')}</Notice>
    const pages = Math.ceil(view.total / ENTRIES_PER_PAGE)
    return (
      <>
        {view.leftBehind && <Notice tone="warning">{t('sources.usb.otherLeftBehind')}</Notice>}
        {view.total === 0 ? (
          <Notice>{t(search === '' ? 'sources.usb.empty' : 'sources.usb.notFound')}</Notice>
        ) : (
          <Muted>{t('sources.usb.hint')}</Muted>
        )}
        <StickEntries entries={view.entries} onChoose={onChoose} />
        <Pager page={page} pages={pages} onTurn={(to) => setShown({ search, page: to, turns: turns + 1 })} />
        {view.otherFiles > 0 && <Muted>{t('sources.usb.otherFiles', { number: view.otherFiles })}</Muted>}
      </>
    )
  }

  return (
    <>
      <strong key={turns} ref={takeFocus} tabIndex={-1}>
        {title}
      </strong>
      {isLong && (
        <SearchBox
          label={t('sources.usb.search')}
          value={search}
          onChange={(typed) => setShown({ search: typed, page: 0, turns })}
        />
      )}
      <Loaded read={read}>{content}</Loaded>
    </>
  )
}

/** Our own file browser: the native one would show the public the whole disk. */
export function UsbDialog({ onAttached, onFailed, onClose }: SourceProps) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [{ trail, sticksSeen }, setPlace] = useState<{ trail: UsbEntry[]; sticksSeen: number }>({
    trail: [],
    sticksSeen: 0,
  })
  const path = trail.at(-1)?.path ?? ''
  // Only once, so that Back still leads to the list of sticks and one that cannot be read is not opened for ever.
  const [hasOpenedStick, setOpenedStick] = useState(false)

  function openSoleStick(stick: UsbEntry) {
    setOpenedStick(true)
    setPlace({ trail: [stick], sticksSeen })
  }

  async function choose(entry: UsbEntry) {
    if (entry.kind === 'folder') return setPlace({ trail: [...trail, entry], sticksSeen })
    const attached = await withProgress(() => act('sources.attachFromStick', { path: entry.path }, reportUploadFailure))
    if (attached.ok) onAttached(attached.value)
    else onFailed(entry.name, attached.failure)
  }

  const actions = (
    <>
      {trail.length > 0 && (
        <Button icon={<ArrowLeftRegular />} onClick={() => setPlace({ trail: trail.slice(0, -1), sticksSeen })}>
          {t('common.back')}
        </Button>
      )}
      <Button onClick={onClose}>{t('common.cancel')}</Button>
    </>
  )
  return (
    <Modal title={t('sources.usb.title')} size="large" actions={actions} onDismiss={onClose}>
      <Folder
        key={`${sticksSeen} ${path}`}
        path={path}
        title={[t('sources.usb.top'), ...trail.map(({ name }) => name)].join(' › ')}
        onChoose={(entry) => void choose(entry)}
        onSoleFolder={path === '' && !hasOpenedStick ? openSoleStick : undefined}
        onStickGone={() => setPlace({ trail: [], sticksSeen: sticksSeen + 1 })}
      />
    </Modal>
  )
}
