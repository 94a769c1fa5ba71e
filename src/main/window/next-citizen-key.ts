import { app } from 'electron'
import { SHORTCUT_LETTERS } from '../../shared/shortcuts'

/** The portal listens for this shortcut itself. Any page made after it, such as the bank's, is listened to from here. */
export function onNextCitizenKey(run: () => void) {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('before-input-event', (event, { type, key, control, shift, alt, isAutoRepeat }) => {
      const isChord = type === 'keyDown' && control && shift && !alt && !isAutoRepeat
      if (!isChord || key.toUpperCase() !== SHORTCUT_LETTERS.nextCitizen) return
      event.preventDefault()
      // Ending the visit destroys the bank's page, which must not happen while Chromium is raising the event.
      setImmediate(run)
    })
  })
}
