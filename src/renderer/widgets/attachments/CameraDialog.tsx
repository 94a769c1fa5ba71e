import { Button, Spinner } from '@fluentui/react-components'
import { CameraRegular } from '@fluentui/react-icons'
import { useEffect, useRef, useState, type MouseEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { alertFailure } from '../../platform/act'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import styles from './attachments.module.css'
import { photograph, useCamera } from './camera'
import { PageList } from './PageList'
import type { SourceProps } from './source-props'
import { usePages } from './use-pages'

export function CameraDialog(props: SourceProps) {
  const { t } = useTranslation()
  const pages = usePages(props)
  const count = pages.list.length
  const [camera, restart] = useCamera()
  const video = useRef<HTMLVideoElement>(null)
  const [hasPicture, setHasPicture] = useState(false)
  const [step, setStep] = useState<'aiming' | 'taking' | 'checking'>('aiming')
  const lastPhoto = step === 'checking' ? pages.list.at(-1) : undefined

  useEffect(() => {
    if (video.current) video.current.srcObject = camera.kind === 'live' ? camera.stream : null
  }, [camera])

  async function take() {
    if (!video.current) return
    setStep('taking')
    const jpeg = await photograph(video.current).catch(() => undefined)
    if (jpeg) pages.add(jpeg)
    else alertFailure({ kind: 'device', problem: 'camera-failed' })
    setStep(jpeg ? 'checking' : 'aiming')
  }

  // One button takes and retakes, so it keeps the focus; the second half of a double tap must not undo the first.
  function takeOrRetake({ detail }: MouseEvent) {
    if (detail > 1) return
    if (!lastPhoto) return void take()
    pages.remove(lastPhoto)
    setStep('aiming')
  }

  const actions = (
    <>
      <Button onClick={pages.leave}>{t('common.cancel')}</Button>
      {count > 0 && (
        <Button appearance={lastPhoto ? 'primary' : 'secondary'} onClick={pages.attach}>
          {t('sources.pages.attach', { count })}
        </Button>
      )}
      {lastPhoto && !pages.isFull && <Button onClick={() => setStep('aiming')}>{t('sources.camera.more')}</Button>}
      <Button
        appearance={lastPhoto ? 'secondary' : 'primary'}
        icon={<CameraRegular />}
        disabledFocusable={!lastPhoto && (!hasPicture || step === 'taking')}
        onClick={takeOrRetake}
      >
        {t(lastPhoto ? 'sources.camera.retake' : 'sources.camera.take')}
      </Button>
    </>
  )
  return (
    <Modal title={t('sources.camera.title')} size="large" actions={actions} onDismiss={pages.leave}>
      {camera.kind === 'failed' ? (
        <Notice tone="error" action={<Button onClick={restart}>{t('common.retry')}</Button>}>
          {t('failures.device.camera-failed')}
        </Notice>
      ) : (
        <p role="status">{t(lastPhoto ? 'sources.camera.check' : 'sources.camera.aim')}</p>
      )}
      <div className={styles.viewfinder}>
        {camera.kind === 'starting' && <Spinner size="large" label={t('common.loading')} />}
        <video
          ref={video}
          aria-label={t('sources.camera.live')}
          hidden={!hasPicture || lastPhoto !== undefined}
          autoPlay
          muted
          disablePictureInPicture
          onLoadedData={() => setHasPicture(true)}
          onEmptied={() => setHasPicture(false)}
        />
        {lastPhoto && <img src={lastPhoto.previewUrl} alt={t('sources.camera.photo')} draggable={false} />}
      </div>
      {count > (lastPhoto ? 1 : 0) && <PageList pages={pages} />}
    </Modal>
  )
}
