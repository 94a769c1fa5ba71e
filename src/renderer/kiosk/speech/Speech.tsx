import { useEffect } from 'react'
import { usePlatform } from '../../platform/provider'
import { startReading } from './reader'

/** The screen is read aloud for as long as this is drawn. */
export default function Speech() {
  const platform = usePlatform()
  useEffect(() => startReading(platform), [platform])
  return null
}
