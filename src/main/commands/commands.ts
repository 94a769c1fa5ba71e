// Loaded only when a command is asked for. As one module, they do not split the launch's code into many small files.
export { checkBackend } from './check-backend-command'
export { checkConfig } from './check-config-command'
export { printPinHash } from './hash-pin-command'
export { printStatus } from './status-command'
export { writeReport } from './report-command'
