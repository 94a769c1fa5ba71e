import { useEffect } from 'react'
import { useLockingPayment } from '../../platform/session'
import { closeDeskDialog, listenForClerkKeys, useDeskDialog } from './clerk-keys'
import { KeysDialog } from './KeysDialog'
import { SearchDialog } from './SearchDialog'
import { keepFocusOnWork } from './working-focus'

/** A clerk's keys and focus, on every screen of a counter. The search is loaded with it, so that no typed letter is lost. */
export function Desk() {
  const open = useDeskDialog((dialog) => dialog.open)
  useEffect(listenForClerkKeys, [])
  useEffect(keepFocusOnWork, [])
  // The search leads into the account, and to a support form that is filled in from it.
  const isBarred = useLockingPayment() !== null && open === 'search'
  useEffect(() => void (isBarred && closeDeskDialog()), [isBarred])
  if (!open || isBarred) return null
  return open === 'search' ? <SearchDialog /> : <KeysDialog />
}
