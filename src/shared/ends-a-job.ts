import type { Purpose } from './contract/method'

/** After these a citizen at a counter may leave. The others are steps on the way to something else. */
export const ENDS_A_JOB: Purpose[] = ['file', 'reply', 'support', 'changeProfile', 'changePassword']
