import { call } from './bridge'

const answer = await call('terminal.start', {})
if (!answer.ok) throw new Error(`The terminal did not start: ${answer.failure.kind}`)

/** What main said when this document loaded. */
export const start = answer.value

/** This terminal's profile. It does not change while the app runs. */
export const terminal = start.terminal
