// Each key presses a button that is on show, so it can do nothing that the mouse could not.
import { t } from 'i18next'
import { create } from 'zustand'
import { CLERK_KEYS, clerkKeyOf } from '../../../shared/shortcuts'
import { useWaiting } from '../../platform/act'
import { toast } from '../../platform/toast-list'
import { foreground, shownIn } from './foreground'

export const useDeskDialog = create<{ open?: 'search' | 'help' }>(() => ({}))

export const openDeskDialog = (open: 'search' | 'help') => useDeskDialog.setState({ open })
export const closeDeskDialog = () => useDeskDialog.setState({ open: undefined })

const buttonFor = (keys: string) => shownIn(foreground(), `[aria-keyshortcuts="${keys}"]`)[0]

/** Where a screen has several forms, the focus says which one is meant. */
function sendStep() {
  const buttons = shownIn<HTMLButtonElement>(foreground(), 'button[type="submit"]')
  const meant = buttons.length === 1 ? buttons[0] : buttons.find(({ form }) => form?.contains(document.activeElement))
  meant?.click()
}

function print() {
  const button = buttonFor(CLERK_KEYS.print)
  if (button) button.click()
  else toast(t('desk.nothingToPrint'), 'info')
}

const ACTIONS = {
  [CLERK_KEYS.search]: () => openDeskDialog('search'),
  [CLERK_KEYS.help]: () => openDeskDialog('help'),
  [CLERK_KEYS.send]: sendStep,
  [CLERK_KEYS.print]: print,
  [CLERK_KEYS.onePage]: () => buttonFor(CLERK_KEYS.onePage)?.click(),
}

function listen(event: KeyboardEvent) {
  const { key, ctrlKey: control, altKey: alt, shiftKey: shift, metaKey: meta, repeat } = event
  // The focus moves on to each step's field, so an Enter that is held down would run through the steps.
  if (repeat && key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
  const pressed = clerkKeyOf({ key, control, alt, shift, meta })
  if (!pressed) return
  event.preventDefault()
  event.stopPropagation()
  // A question is answered first, and by its own buttons.
  const isAsking = foreground()?.matches('[role="alertdialog"]')
  if (!repeat && !isAsking && useWaiting.getState().calls === 0) ACTIONS[pressed]()
}

/** Returns the function that stops listening. */
export function listenForClerkKeys() {
  window.addEventListener('keydown', listen, { capture: true })
  return () => window.removeEventListener('keydown', listen, { capture: true })
}
