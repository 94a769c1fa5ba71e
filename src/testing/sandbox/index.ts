// `dgitl-kiosk/testing/sandbox`: the part of the kit that needs no Playwright.
import * as formParts from './form-parts.js'

// Not `export * as`, which Playwright cannot compile in a linked checkout.
export { formParts }
export * from './control.js'
export * from './data.js'
export type * from './faults.js'
export * from './process.js'
export type * from './records.js'
export type * from './scene.js'
export type * from './settings.js'
