// Main at a counter whose second display is there, without a window.
import { once } from 'node:events'
import { citizenSideHandlers } from '../../src/main/bridge/handlers/citizen-side.ts'
import { windowlessHandlers } from './handlers.js'
import { startMain } from './main.js'

/** The display starts unplugged, so that a test can get ready without it. */
export async function startCounter(sandbox, { config } = {}) {
  const announced = []
  const opened = []
  const display = {
    announce: (payment) => announced.push(payment),
    open(link, watcher, side) {
      const page = { link, watcher, side, isOpen: true, setHidden() {}, close: () => (page.isOpen = false) }
      opened.push(page)
      return page
    },
  }
  const main = await startMain(sandbox, {
    config: { mode: 'counter', citizenDisplay: true, ...config },
    handlers: (services) => ({ ...windowlessHandlers(display)(services), ...citizenSideHandlers(services) }),
  })
  const { citizenSide, visits } = main
  const view = () => citizenSide.viewOf(visits.current)

  async function question() {
    while (view().kind !== 'question') await once(citizenSide, 'changed')
    return view()
  }

  /** Waits for a question and answers it from the citizen's window. Null declines. */
  const answer = async (given) =>
    main.call('citizenSide.answer', { questionId: (await question()).id, answer: given }, 'citizen')

  return {
    ...main,
    announced,
    opened,
    view,
    question,
    answer,
    plugIn: () => citizenSide.setDisplay('ready'),
    unplug: () => citizenSide.setDisplay('missing'),
    crash: () => citizenSide.setDisplay('restarting'),
  }
}
