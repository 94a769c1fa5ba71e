export const CALL_CHANNEL = 'dgitl:call'
export const EVENT_CHANNEL = 'dgitl:event'

/** Main hands the contract's method names to the preload in this argument, so the preload need not load zod. */
export const METHODS_ARGUMENT = '--dgitl-methods='
