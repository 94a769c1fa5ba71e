// Types for what the QA kit takes from electron-runtime.js.
export function resolveElectron(): { executable: string; args: string[] }
export function switchesFor(folder: string): string[]
