/** A service unit lists `stoppedByStaff` in RestartPreventExitStatus, and restarts after any other. */
export const EXIT_CODES = {
  ok: 0,
  broken: 1,
  badInput: 2,
  backendUnfit: 3,
  needsAttention: 4,
  notRunning: 5,
  stoppedByStaff: 10,
} as const
