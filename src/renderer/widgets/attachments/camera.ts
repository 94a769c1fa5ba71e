import { useEffect, useState } from 'react'
import { usePlatform } from '../../platform/provider'

/** As sharp as the camera can give, up to what small print needs. */
const PICTURE = { width: { ideal: 2560 }, height: { ideal: 1920 } }
const JPEG_QUALITY = 0.85

export type Camera = { kind: 'starting' } | { kind: 'live'; stream: MediaStream } | { kind: 'failed' }

/** Whether a configured camera is plugged in; undefined until that is known. */
export function useCameraPresent(): boolean | undefined {
  const { terminal } = usePlatform()
  const [present, setPresent] = useState(terminal.devices.camera ? undefined : false)
  useEffect(() => {
    if (!terminal.devices.camera) return
    const { mediaDevices } = navigator
    function look() {
      mediaDevices.enumerateDevices().then(
        (devices) => setPresent(devices.some(({ kind }) => kind === 'videoinput')),
        () => setPresent(false),
      )
    }
    look()
    mediaDevices.addEventListener('devicechange', look)
    return () => mediaDevices.removeEventListener('devicechange', look)
  }, [terminal])
  return present
}

/** The camera runs only while the component is drawn. The function starts it again after a failure. */
export function useCamera(): [Camera, () => void] {
  const [camera, setCamera] = useState<Camera>({ kind: 'starting' })
  const [retries, setRetries] = useState(0)

  useEffect(() => {
    let closed = false
    const show = (state: Camera) => closed || setCamera(state)
    const starting = navigator.mediaDevices.getUserMedia({ video: PICTURE })
    show({ kind: 'starting' })
    starting.then(
      (stream) => {
        for (const track of stream.getTracks()) track.addEventListener('ended', () => show({ kind: 'failed' }))
        show({ kind: 'live', stream })
      },
      () => show({ kind: 'failed' }),
    )
    return () => {
      closed = true
      // Through the promise, so that a camera which starts after the dialog has closed is stopped too.
      starting.then(
        (stream) => stream.getTracks().forEach((track) => track.stop()),
        () => undefined,
      )
    }
  }, [retries])

  return [camera, () => setRetries(retries + 1)]
}

/** The frame on show, as a JPEG. */
export async function photograph(video: HTMLVideoElement): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight)
  canvas.getContext('2d')?.drawImage(video, 0, 0)
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })
  return new Uint8Array(await jpeg.arrayBuffer())
}
