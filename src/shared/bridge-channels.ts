export const CALL_CHANNEL = 'dgitl:call'
export const EVENT_CHANNEL = 'dgitl:event'
