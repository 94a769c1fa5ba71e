import { useEffect } from 'react'
import { startReading } from './reader'

/** The screen is read aloud for as long as this is drawn. */
export default function Speech() {
  useEffect(startReading, [])
  return null
}
