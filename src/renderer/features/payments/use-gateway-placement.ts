import { useEffect, useRef, type RefObject } from 'react'
import type { Placement } from '../../../shared/contract/payments'
import { mayBeTappedAgain } from '../../kiosk/stray-taps'
import { usePlatform } from '../../platform/provider'
import { usePreferences } from '../../platform/preferences'
import { useIsModalOpen } from '../../ui/modal-stack'

/** The place can move without changing size, and be covered without moving; no event tells of either. */
const MEASURE_INTERVAL_MS = 100
const EDGE_PX = 4
/** What a card field and its label usually take at the page's own size. */
const FIELD_PX = 100

/** The bank's page follows the size of our text, as far as leaves room for one field. */
const zoomFor = (heightPx: number, textZoom: number) =>
  Math.max(1, Math.min(textZoom, Math.floor((4 * heightPx) / FIELD_PX) / 4))

/** The part of `place` that is in sight; null while something of ours, such as the menu, lies over it. */
function measure(place: HTMLElement, textZoom: number): Placement | null {
  const own = place.getBoundingClientRect()
  const area = place.closest('[data-scroll-area]')?.getBoundingClientRect() ?? own
  const top = Math.max(own.top, area.top, 0)
  const height = Math.min(own.bottom, area.bottom) - top
  const isInSight = (x: number) => place.contains(document.elementFromPoint(x, top + height / 2))
  if (height < EDGE_PX || !isInSight(own.left + EDGE_PX) || !isInSight(own.right - EDGE_PX)) return null
  const zoom = zoomFor(height, textZoom)
  return { x: Math.round(own.left), y: Math.round(top), width: Math.round(own.width), height: Math.round(height), zoom }
}

/**
 * Whether the bank's page would move to where a key or a dialog's button was just tapped. The move then waits, so that
 * the second half of a double tap cannot press one of the bank's buttons.
 */
const wouldComeUnderFinger = (from: Placement | null, to: Placement | null) =>
  to !== null && mayBeTappedAgain(to) && !(from && mayBeTappedAgain(from))

/** Keeps the native view, which covers whatever the page draws, exactly over `place` and away from every dialog. */
export function useGatewayPlacement(place: RefObject<HTMLElement | null>) {
  const { call } = usePlatform()
  const isCovered = useIsModalOpen()
  const textZoom = usePreferences(({ textSizePercent }) => textSizePercent / 100)
  const reported = useRef<Placement | null>(undefined)

  useEffect(() => {
    function report() {
      const placement = place.current && !isCovered ? measure(place.current, textZoom) : null
      const before = reported.current
      if (JSON.stringify(placement) === JSON.stringify(before)) return
      if (before !== undefined && wouldComeUnderFinger(before, placement)) return
      reported.current = placement
      void call('payments.placeGateway', { placement })
    }
    report()
    const timer = setInterval(report, MEASURE_INTERVAL_MS)
    return () => clearInterval(timer)
  }, [place, isCovered, textZoom, call])
}
