import { useEffect, useLayoutEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { Dialogs } from './Dialogs'
import styles from './guidance.module.css'
import { boxOf } from './items'
import { runGuidance } from './run'
import { useGuidance } from './state'

/** An item can move with no event to tell of it. */
const MEASURE_INTERVAL_MS = 100
/** QR codes, which a phone has to see. */
const CODES = 'svg[role="img"]:not([inert] *, [aria-hidden="true"])'

function useMeasuring(measure: () => void) {
  useLayoutEffect(() => {
    measure()
    const timer = setInterval(measure, MEASURE_INTERVAL_MS)
    return () => clearInterval(timer)
  }, [measure])
}

function Outline() {
  const cursor = useGuidance((state) => state.cursor)
  const outline = useRef<HTMLDivElement>(null)
  useMeasuring(() => {
    const box = cursor && boxOf(cursor)
    const place = box && { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }
    if (outline.current) Object.assign(outline.current.style, { display: box ? '' : 'none' }, place)
  })
  return <div ref={outline} className={styles.outline} data-guidance-outline />
}

/** The part of a code that its scrolling area shows, as a path. */
function holeFor(code: Element) {
  const own = code.getBoundingClientRect()
  const area = code.closest('[data-scroll-area]')?.getBoundingClientRect() ?? own
  const [top, bottom] = [Math.max(own.top, area.top), Math.min(own.bottom, area.bottom)]
  return top < bottom ? `M${own.left} ${top}H${own.right}V${bottom}H${own.left}Z` : ''
}

function Darkness() {
  const { t } = useTranslation()
  const darkness = useRef<HTMLDivElement>(null)
  useMeasuring(() => {
    const holes = [...document.querySelectorAll(CODES)].map(holeFor).join('')
    darkness.current?.style.setProperty('clip-path', `path(evenodd, "M0 0H${innerWidth}V${innerHeight}H0Z${holes}")`)
  })
  return (
    <div ref={darkness} className={styles.darkness} aria-hidden>
      {t('access.guidance.darkNote')}
    </div>
  )
}

/** Voice guidance is on for as long as this is drawn. */
export default function Guidance() {
  const { t } = useTranslation()
  const platform = usePlatform()
  const asking = useGuidance((state) => state.asking)
  const isDark = useGuidance((state) => state.isDark)
  // The mode's dialogs stand above all others, but never above the idle warning.
  const [isWarning, setWarning] = useState(false)
  useEffect(() => platform.on('visit.idleWarning', () => setWarning(true)), [platform])
  useEffect(() => platform.on('visit.extended', () => setWarning(false)), [platform])
  useLayoutEffect(() => runGuidance(platform), [platform])
  return (
    <>
      <p className={styles.strip}>{t('access.guidance.strip')}</p>
      {asking && !isWarning && <Dialogs asking={asking} />}
      {isDark ? <Darkness /> : <Outline />}
    </>
  )
}
