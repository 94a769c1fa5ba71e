// `dgitl-kiosk/testing/sandbox`: the part of the kit that needs no Playwright.
export * from './control.js'
export * from './data.js'
export type * from './faults.js'
export * as formParts from './form-parts.js'
export * from './process.js'
export type * from './records.js'
export type * from './scene.js'
export type * from './settings.js'
