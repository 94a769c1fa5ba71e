import { useTranslation } from 'react-i18next'
import type { RequestSummary } from '../../../shared/contract/requests'
import { usePreferences } from '../../platform/preferences'
import { legibleOn } from './legible-colours'
import styles from './requests.module.css'

// A canvas reads any CSS spelling of a colour, and gives an opaque one back as #rrggbb.
const palette = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })

function hexOf(cssColour: string) {
  if (!palette) return undefined
  palette.fillStyle = 'transparent'
  palette.fillStyle = cssColour
  return palette.fillStyle.startsWith('#') ? palette.fillStyle : undefined
}

/** In the colours that staff picked, as far as they can be read. High contrast keeps the theme's own. */
export function StatusBadge({ request }: { request: RequestSummary }) {
  const { t } = useTranslation()
  const isHighContrast = usePreferences(({ contrast }) => contrast !== 'normal')
  const background = isHighContrast ? undefined : hexOf(request.statusBackground)
  const colours = background ? { background, color: legibleOn(background, hexOf(request.statusForeground)) } : undefined
  return (
    <span className={styles.badge} style={colours}>
      {request.status || t('requests.noStatus')}
    </span>
  )
}
