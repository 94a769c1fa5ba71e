import type { speechMethods } from '../../../shared/contract/speech'
import { done, ok } from '../../../shared/result'
import type { Speech } from '../../devices/speech'
import { farewellsOf, sayFarewells } from '../../visit/farewell'
import type { Visits } from '../../visit/visits'
import type { HandlersOf } from '../gate'

export function speechHandlers(speech: Speech, visits: Visits): HandlersOf<typeof speechMethods> {
  sayFarewells(visits, speech)
  return {
    'speech.say': async ({ text, manner, isAskedFor }, visit) => {
      const saying = process.platform === 'linux' ? speech.speak(text, manner, visit.signal) : undefined
      const said = await (isAskedFor ? visit.idle.waitFor(Promise.resolve(saying)) : saying)
      if (said?.ok) return ok('said')
      return ok(!said || said.failure.kind === 'not-found' ? 'no-voice' : 'stopped')
    },
    'speech.stop': () => {
      speech.stop()
      return done
    },
    'speech.setFarewell': ({ farewell }, visit, side) => {
      farewellsOf(visit)[side] = farewell
      return done
    },
  }
}
