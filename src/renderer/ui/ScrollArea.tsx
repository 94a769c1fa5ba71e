import { Button } from '@fluentui/react-components'
import { ChevronDownRegular, ChevronUpRegular } from '@fluentui/react-icons'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { usePreferences } from '../app/preferences'
import { keepFocus } from '../kiosk/pressable'
import { classes } from './classes'
import styles from './ScrollArea.module.css'

/** A press leaves some of what was read in sight. */
const STEP_SHARE = 0.75
/** Rounding leaves a pixel or so that is not worth a button. */
const SLACK_PX = 2

interface Props {
  /** Keeps the buttons' lane even when there is nothing to scroll, so that the content never shifts sideways. */
  steady?: boolean
  children: ReactNode
}

/** Everything that scrolls does so in one of these, up and down only. It shows when there is more. */
export function ScrollArea({ steady, children }: Props) {
  const { t } = useTranslation()
  const largeTouch = usePreferences((preferences) => preferences.largeTouch)
  const area = useRef<HTMLDivElement>(null)
  const [moreAbove, setMoreAbove] = useState(false)
  const [moreBelow, setMoreBelow] = useState(false)
  const scrolls = moreAbove || moreBelow

  function measure() {
    if (!area.current) return
    const { scrollTop, scrollHeight, clientHeight } = area.current
    setMoreAbove(scrollTop > SLACK_PX)
    setMoreBelow(scrollHeight - clientHeight - scrollTop > SLACK_PX)
  }

  useEffect(() => {
    const observer = new ResizeObserver(measure)
    for (const box of [area.current, area.current?.firstElementChild]) if (box) observer.observe(box)
    return () => observer.disconnect()
  }, [])

  const scrollButton = (way: 'up' | 'down', possible: boolean) => (
    <Button
      className={classes(way === 'down' && possible && styles.inviting)}
      icon={way === 'up' ? <ChevronUpRegular /> : <ChevronDownRegular />}
      aria-label={t(`access.scroll.${way}Label`)}
      // A keyboard has its own keys for this.
      tabIndex={-1}
      disabledFocusable={!possible}
      onClick={() => area.current?.scrollBy({ top: (way === 'up' ? -1 : 1) * STEP_SHARE * area.current.clientHeight })}
    >
      {t(`access.scroll.${way}`)}
    </Button>
  )

  return (
    <div className={classes(styles.frame, largeTouch && (steady || scrolls) && styles.withLane)}>
      <div ref={area} className={styles.area} tabIndex={scrolls ? 0 : undefined} data-scroll-area onScroll={measure}>
        <div className={styles.inside}>{children}</div>
      </div>
      {moreAbove && <div className={styles.moreAbove} />}
      {moreBelow && <div className={styles.moreBelow} />}
      {largeTouch && scrolls && (
        <div className={styles.buttons} onMouseDown={keepFocus}>
          {scrollButton('up', moreAbove)}
          {scrollButton('down', moreBelow)}
        </div>
      )}
    </div>
  )
}
