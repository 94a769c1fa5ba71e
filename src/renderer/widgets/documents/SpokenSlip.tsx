import { useEffect, useEffectEvent, useState } from 'react'
import type { HeldDocument } from '../../../shared/contract/documents'
import type { Result } from '../../../shared/result'
import { useIsGuided } from '../../kiosk/guidance/switch'
import { Card } from '../../ui/layout'

/** With voice guidance, a result's slip is put on the page, so that all of it is read out. `make` must show no overlay. */
export function SpokenSlip({ make }: { make: () => Promise<Result<HeldDocument>> }) {
  const isGuided = useIsGuided()
  const [lines, setLines] = useState<string[]>()
  const fetchLines = useEffectEvent(async () => {
    const made = await make()
    if (made.ok) setLines(made.value.lines)
  })
  useEffect(() => void (isGuided && fetchLines()), [isGuided])
  if (!isGuided || !lines) return null
  return (
    <Card>
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </Card>
  )
}
