import { useEffect } from 'react'
import { listenForClerkKeys, useDeskDialog } from './clerk-keys'
import { KeysDialog } from './KeysDialog'
import { SearchDialog } from './SearchDialog'
import { keepFocusOnWork } from './working-focus'

/** A clerk's keys and focus, on every screen of a counter. The search is loaded with it, so that no typed letter is lost. */
export function Desk() {
  const open = useDeskDialog((dialog) => dialog.open)
  useEffect(listenForClerkKeys, [])
  useEffect(keepFocusOnWork, [])
  if (!open) return null
  return open === 'search' ? <SearchDialog /> : <KeysDialog />
}
