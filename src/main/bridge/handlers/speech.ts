import type { speechMethods } from '../../../shared/contract/speech'
import { done, ok } from '../../../shared/result'
import type { Speech } from '../../devices/speech'
import type { HandlersOf } from '../gate'

export const speechHandlers = (speech: Speech): HandlersOf<typeof speechMethods> => ({
  'speech.say': async ({ text, language }, visit) => {
    if (process.platform !== 'linux') return ok('no-voice')
    const said = await speech.speak(text, language, visit.signal)
    if (said.ok) return ok('said')
    return ok(said.failure.kind === 'not-found' ? 'no-voice' : 'stopped')
  },
  'speech.stop': () => {
    speech.stop()
    return done
  },
})
