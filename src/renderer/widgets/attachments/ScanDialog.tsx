import { Button, Spinner } from '@fluentui/react-components'
import { DocumentMultipleRegular, ScanTextRegular } from '@fluentui/react-icons'
import { useEffect, useEffectEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ScanFeed, ScannedPaper, ScanSummary } from '../../../shared/contract/scanning'
import type { Result } from '../../../shared/result'
import { alertFailure } from '../../platform/act'
import { isSilent } from '../../platform/failure-text'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Row } from '../../ui/layout'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import { Loaded } from '../Loaded'
import { FolderWatch } from './FolderWatch'
import { PageList } from './PageList'
import type { SourceProps } from './source-props'
import { usePages } from './use-pages'

function StackSummary({ blankBacksDropped, reachedLimit }: ScanSummary) {
  const { t } = useTranslation()
  return (
    <>
      {reachedLimit && <Notice tone="warning">{t('sources.scanner.sheetsLeft')}</Notice>}
      {blankBacksDropped > 0 && <Notice>{t('sources.scanner.blankBacks', { number: blankBacksDropped })}</Notice>}
    </>
  )
}

export function ScanDialog(props: SourceProps) {
  const { t } = useTranslation()
  const { call, on } = usePlatform()
  const read = useRead('sources.scannerFeeds', {})
  const feeds = read.data ?? []
  const pages = usePages(props)
  const { count } = pages
  // No overlay: one must be able to walk away from a scanner that hangs.
  const [scanning, setScanning] = useState<ScanFeed>()
  const [lastScan, setLastScan] = useState<Result<ScanSummary>>()

  const isFolder = feeds.includes('folder')
  const [arrivals, setArrivals] = useState<ScannedPaper[]>([])
  const onScanned = useEffectEvent((paper: ScannedPaper) =>
    isFolder ? setArrivals((earlier) => [...earlier, paper]) : pages.addPaper(paper),
  )
  const onAnswered = (arrival: ScannedPaper) => setArrivals((all) => all.filter((other) => other !== arrival))
  useEffect(() => on('sources.scanned', (paper) => onScanned(paper)), [on])
  useEffect(() => () => void call('sources.stopScan', {}), [call])

  async function scan(feed: ScanFeed) {
    setScanning(feed)
    const end = await call('sources.scan', { feed, most: pages.room })
    setScanning(undefined)
    setLastScan(end)
    if (!end.ok && !isSilent(end.failure)) alertFailure(end.failure)
  }

  const scanButton = (feed: ScanFeed, Icon: typeof ScanTextRegular, label: string) =>
    feeds.includes(feed) && (
      <Button
        appearance={count === 0 && feed === feeds[0] ? 'primary' : 'secondary'}
        icon={<Icon />}
        disabledFocusable={scanning !== undefined || pages.isFull}
        onClick={() => void scan(feed)}
      >
        {label}
      </Button>
    )

  const actions = (
    <>
      <Button onClick={pages.leave}>{t('common.cancel')}</Button>
      {/* Attaching closes the dialog, and a scan that waits for its answer exists nowhere else. */}
      {count > 0 && arrivals.length === 0 && (
        <Button appearance="primary" disabledFocusable={scanning !== undefined} onClick={pages.attach}>
          {t('sources.pages.attach', { count })}
        </Button>
      )}
      {scanButton('feeder', DocumentMultipleRegular, t('sources.scanner.scanStack'))}
      {scanButton('glass', ScanTextRegular, t(count === 0 ? 'sources.scanner.scanFirst' : 'sources.scanner.scanMore'))}
    </>
  )

  const instructions = (
    <div role="status">
      {scanning && (
        <Row>
          <Spinner size="large" label={t('sources.scanner.scanning')} />
          {scanning === 'feeder' && (
            <Button onClick={() => void call('sources.stopScan', {})}>{t('sources.scanner.stop')}</Button>
          )}
        </Row>
      )}
      {!scanning && count > 0 && t('sources.scanner.more')}
      {!scanning && count === 0 && feeds.includes('glass') && <p>{t('sources.scanner.first')}</p>}
      {!scanning && count === 0 && feeds.includes('feeder') && <p>{t('sources.scanner.firstStack')}</p>}
    </div>
  )

  return (
    <Modal title={t('sources.scanner.title')} size="large" actions={actions} onDismiss={pages.leave}>
      <Loaded read={read}>
        {() => (isFolder ? <FolderWatch pages={pages} arrivals={arrivals} onAnswered={onAnswered} /> : instructions)}
      </Loaded>
      {!scanning && lastScan?.ok && <StackSummary {...lastScan.value} />}
      <PageList pages={pages} />
    </Modal>
  )
}
