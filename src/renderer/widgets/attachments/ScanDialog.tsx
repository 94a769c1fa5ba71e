import { Button, Spinner } from '@fluentui/react-components'
import { ScanTextRegular } from '@fluentui/react-icons'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { alertFailure } from '../../platform/act'
import { isSilent } from '../../platform/failure-text'
import { Modal } from '../../ui/Modal'
import { PageList } from './PageList'
import type { SourceProps } from './source-props'
import { usePages } from './use-pages'

export function ScanDialog(props: SourceProps) {
  const { t } = useTranslation()
  const { call } = usePlatform()
  const pages = usePages('scanner', props)
  const count = pages.list.length
  // No overlay: one must be able to walk away from a scanner that hangs.
  const [scanning, setScanning] = useState(false)
  useEffect(() => () => void call('sources.stopScan', {}), [call])

  async function scan() {
    setScanning(true)
    const page = await call('sources.scanPage', {})
    setScanning(false)
    if (page.ok) pages.add(page.value)
    else if (!isSilent(page.failure)) alertFailure(page.failure)
  }

  const actions = (
    <>
      <Button onClick={pages.leave}>{t('common.cancel')}</Button>
      {count > 0 && (
        <Button appearance="primary" disabledFocusable={scanning} onClick={pages.attach}>
          {t('sources.pages.attach', { count })}
        </Button>
      )}
      <Button
        appearance={count === 0 ? 'primary' : 'secondary'}
        icon={<ScanTextRegular />}
        disabledFocusable={scanning || pages.isFull}
        onClick={() => void scan()}
      >
        {t(count === 0 ? 'sources.scanner.scanFirst' : 'sources.scanner.scanMore')}
      </Button>
    </>
  )
  return (
    <Modal title={t('sources.scanner.title')} size="large" actions={actions} onDismiss={pages.leave}>
      <div role="status">
        {scanning ? (
          <Spinner size="large" label={t('sources.scanner.scanning')} />
        ) : (
          t(count === 0 ? 'sources.scanner.first' : 'sources.scanner.more')
        )}
      </div>
      <PageList pages={pages} />
    </Modal>
  )
}
