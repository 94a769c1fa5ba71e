import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { useCameraPresent } from './camera'

/** In the order in which they are found, so that a button which appears late moves no other. */
export const SOURCE_NAMES = ['usb', 'camera', 'scanner'] as const
export type Source = (typeof SOURCE_NAMES)[number]

/** Waking a scanner takes seconds, so the fields of a form share one answer. */
const SCANNER_ANSWER_KEPT_MS = 30_000

/** Undefined while it is not yet known. A USB port counts even when empty: its dialog asks for the stick. */
export function useAvailableSources(): Record<Source, boolean | undefined> {
  const { terminal } = usePlatform()
  const { usb, scanner } = terminal.devices
  const ready = useRead('sources.scannerReady', {}, { enabled: scanner, staleTime: SCANNER_ANSWER_KEPT_MS })
  return { usb, camera: useCameraPresent(), scanner: scanner && !ready.isError && ready.data }
}

/** False once it is known that there is no file picker and that no device works. */
export function useTakesPapers(): boolean {
  const { locked } = usePlatform().terminal
  const available = useAvailableSources()
  return !locked || SOURCE_NAMES.some((source) => available[source] !== false)
}
