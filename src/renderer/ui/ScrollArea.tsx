import { Button } from '@fluentui/react-components'
import { ChevronDownRegular, ChevronLeftRegular, ChevronRightRegular, ChevronUpRegular } from '@fluentui/react-icons'
import { use, useEffect, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { keepFocus } from './pressable'
import { classes } from './classes'
import styles from './ScrollArea.module.css'
import { LargeTouchContext } from './theme/large-touch'

/** A press leaves some of what was read in sight. */
const STEP_SHARE = 0.75
/** Rounding leaves a pixel or so that is not worth a button. */
const SLACK_PX = 2

const WAYS = {
  up: { icon: <ChevronUpRegular />, x: 0, y: -1 },
  down: { icon: <ChevronDownRegular />, x: 0, y: 1 },
  left: { icon: <ChevronLeftRegular />, x: -1, y: 0 },
  right: { icon: <ChevronRightRegular />, x: 1, y: 0 },
}
type Way = keyof typeof WAYS

interface Props {
  /** Keeps the column for the scroll buttons even when there is nothing to scroll, so that the content never shifts sideways. */
  steady?: boolean
  /** For a zoomed document, the one thing that may be wider than the screen. */
  sideways?: boolean
  children: ReactNode
}

/** Everything that scrolls does so in one of these. It shows when there is more. */
export function ScrollArea({ steady, sideways = false, children }: Props) {
  const { t } = useTranslation()
  const largeTouch = use(LargeTouchContext)
  const area = useRef<HTMLDivElement>(null)
  const [moreAbove, setMoreAbove] = useState(false)
  const [moreBelow, setMoreBelow] = useState(false)
  const [moreLeft, setMoreLeft] = useState(false)
  const [moreRight, setMoreRight] = useState(false)
  const scrolls = moreAbove || moreBelow
  const pans = sideways && (moreLeft || moreRight)

  function measure() {
    if (!area.current) return
    const { scrollTop, scrollHeight, clientHeight, scrollLeft, scrollWidth, clientWidth } = area.current
    setMoreAbove(scrollTop > SLACK_PX)
    setMoreBelow(scrollHeight - clientHeight - scrollTop > SLACK_PX)
    setMoreLeft(scrollLeft > SLACK_PX)
    setMoreRight(scrollWidth - clientWidth - scrollLeft > SLACK_PX)
  }

  useEffect(() => {
    const observer = new ResizeObserver(measure)
    for (const box of [area.current, area.current?.firstElementChild]) if (box) observer.observe(box)
    return () => observer.disconnect()
  }, [])

  function scroll(way: Way) {
    const { x, y } = WAYS[way]
    const box = area.current
    box?.scrollBy(x * STEP_SHARE * box.clientWidth, y * STEP_SHARE * box.clientHeight)
  }

  const scrollButton = (way: Way, possible: boolean) => (
    <Button
      className={classes(way === 'down' && possible && styles.inviting)}
      icon={WAYS[way].icon}
      aria-label={t(`access.scroll.${way}Label`)}
      // A keyboard has its own keys for this.
      tabIndex={-1}
      disabledFocusable={!possible}
      onClick={() => scroll(way)}
    >
      {t(`access.scroll.${way}`)}
    </Button>
  )

  return (
    <div className={classes(styles.frame, largeTouch && (steady || scrolls) && styles.withLane)}>
      <div
        ref={area}
        className={classes(styles.area, sideways && styles.sideways)}
        tabIndex={scrolls || pans ? 0 : undefined}
        data-scroll-area
        onScroll={measure}
      >
        <div className={styles.inside}>{children}</div>
      </div>
      {moreAbove && <div className={styles.moreAbove} />}
      {moreBelow && <div className={styles.moreBelow} />}
      {largeTouch && pans && (
        <div className={classes(styles.buttons, styles.across)} onMouseDown={keepFocus}>
          {scrollButton('left', moreLeft)}
          {scrollButton('right', moreRight)}
        </div>
      )}
      {largeTouch && scrolls && (
        <div className={styles.buttons} onMouseDown={keepFocus}>
          {scrollButton('up', moreAbove)}
          {scrollButton('down', moreBelow)}
        </div>
      )}
    </div>
  )
}
