import { useEffect, type RefObject } from 'react'
import type { Placement } from '../../../shared/contract/payments'
import { usePlatform } from '../../platform/provider'
import { usePreferences } from '../../platform/preferences'
import { useIsModalOpen } from '../../ui/modal-stack'

/** The place can move without changing size, and be covered without moving; no event tells of either. */
const MEASURE_INTERVAL_MS = 100
const EDGE_PX = 4

/** The part of `place` that is in sight; null while something of ours, such as the menu, lies over it. */
function measure(place: HTMLElement, zoom: number): Placement | null {
  const own = place.getBoundingClientRect()
  const area = place.closest('[data-scroll-area]')?.getBoundingClientRect() ?? own
  const top = Math.max(own.top, area.top, 0)
  const height = Math.min(own.bottom, area.bottom) - top
  const isInSight = (x: number) => place.contains(document.elementFromPoint(x, top + height / 2))
  if (height < EDGE_PX || !isInSight(own.left + EDGE_PX) || !isInSight(own.right - EDGE_PX)) return null
  return { x: Math.round(own.left), y: Math.round(top), width: Math.round(own.width), height: Math.round(height), zoom }
}

/** Keeps the native view, which covers whatever the page draws, exactly over `place` and away from every dialog. */
export function useGatewayPlacement(place: RefObject<HTMLElement | null>) {
  const { call } = usePlatform()
  const isCovered = useIsModalOpen()
  const zoom = usePreferences(({ textSizePercent }) => textSizePercent / 100)

  useEffect(() => {
    let reported: string | undefined
    function report() {
      const placement = place.current && !isCovered ? measure(place.current, zoom) : null
      if (JSON.stringify(placement) === reported) return
      reported = JSON.stringify(placement)
      void call('payments.placeGateway', { placement })
    }
    report()
    const timer = setInterval(report, MEASURE_INTERVAL_MS)
    return () => clearInterval(timer)
  }, [place, isCovered, zoom, call])
}
