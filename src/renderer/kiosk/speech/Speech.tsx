import { useLayoutEffect } from 'react'
import { usePlatform } from '../../platform/provider'
import { startReading } from './reader'

/** The screen is read aloud for as long as this is drawn. */
export default function Speech() {
  const platform = usePlatform()
  // A plain effect would end after voice guidance has begun, and take its farewell away.
  useLayoutEffect(() => startReading(platform), [platform])
  return null
}
