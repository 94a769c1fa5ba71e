// Types for what the QA kit takes from process.js.
export const projectRoot: string
export function isOnPath(program: string): boolean
