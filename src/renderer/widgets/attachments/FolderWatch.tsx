import { Button } from '@fluentui/react-components'
import { useEffect, useEffectEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ScannedPaper } from '../../../shared/contract/scanning'
import type { Failure } from '../../../shared/result'
import { describeFailure } from '../../platform/failure-text'
import { usePlatform } from '../../platform/provider'
import { Row, Stack } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import styles from './attachments.module.css'
import type { Pages } from './use-pages'

function WhoseScan({ paper, onAnswer }: { paper: ScannedPaper; onAnswer: (isTheirs: boolean) => void }) {
  const { t } = useTranslation()

  function show(image: HTMLImageElement) {
    const url = URL.createObjectURL(new Blob([new Uint8Array(paper.preview)], { type: 'image/jpeg' }))
    image.src = url
    return () => URL.revokeObjectURL(url)
  }

  return (
    <Stack>
      <div role="status">
        <Notice tone="warning" title={t('sources.scanner.whose.question')}>
          {t('sources.scanner.whose.hint', { count: paper.pages })}
        </Notice>
      </div>
      <Row>
        <Button onClick={() => onAnswer(true)}>{t('sources.scanner.whose.yes')}</Button>
        <Button onClick={() => onAnswer(false)}>{t('sources.scanner.whose.no')}</Button>
      </Row>
      <img ref={show} className={styles.arrival} alt={t('sources.scanner.whose.picture')} draggable={false} />
    </Stack>
  )
}

interface Props {
  pages: Pages
  /** Those that the clerk has yet to answer for. */
  arrivals: ScannedPaper[]
  onAnswered: (arrival: ScannedPaper) => void
}

/**
 * A network scanner is started at its own panel, and its folder is watched for as long as this is drawn. What arrives
 * may be the last citizen's, so it joins the pages only once the clerk has said whose it is.
 */
export function FolderWatch({ pages, arrivals, onAnswered }: Props) {
  const { t } = useTranslation()
  const { call } = usePlatform()
  const [failure, setFailure] = useState<Failure>()
  const [answered, setAnswered] = useState(0)
  const watch = useEffectEvent(() => call('sources.scan', { feed: 'folder', most: pages.room }))
  const isWatching = !failure && !pages.isFull

  useEffect(() => {
    if (!isWatching) return
    void watch().then((end) => end.ok || end.failure.kind === 'cancelled' || setFailure(end.failure))
    return () => void call('sources.stopScan', {})
  }, [call, isWatching])

  const [arrival] = arrivals
  if (arrival) {
    const answer = (isTheirs: boolean) => {
      if (isTheirs) pages.addPaper(arrival)
      onAnswered(arrival)
      setAnswered(answered + 1)
    }
    // Each scan gets buttons of its own, so that a double click cannot vouch for the next one unseen.
    return <WhoseScan key={answered} paper={arrival} onAnswer={answer} />
  }
  if (failure) {
    const retry = <Button onClick={() => setFailure(undefined)}>{t('common.retry')}</Button>
    return (
      <Notice tone="error" action={retry}>
        {describeFailure(failure)}
      </Notice>
    )
  }
  return (
    isWatching && (
      <p role="status">{t(pages.count === 0 ? 'sources.scanner.folderFirst' : 'sources.scanner.folderMore')}</p>
    )
  )
}
