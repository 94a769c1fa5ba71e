// Runs before each file of component tests. The files share their modules, so every mock belongs here.
import '@testing-library/jest-dom/vitest'
import { Blob, File } from 'node:buffer'
import { cleanup, configure } from '@testing-library/react'
import { afterEach, vi } from 'vitest'

// A screen's code is compiled when a test first opens it.
configure({ asyncUtilTimeout: 10_000 })

// The package holds some 20,000 icons and takes seconds to load. No test looks at one.
vi.mock('@fluentui/react-icons', () => {
  const Icon = () => null
  return new Proxy({}, { has: () => true, get: (_icons, name) => (name === 'then' ? undefined : Icon) })
})

// Every field is drawn through this frame, so `drawnFields` gets the label of each field that is drawn. It is global
// because this file runs again for each test file, while the app's modules keep the first mock.
globalThis.drawnFields ??= new Set()
vi.mock('../../../src/renderer/ui/fields/FieldFrame.tsx', async (importOriginal) => {
  const original = await importOriginal()
  function FieldFrame(props) {
    globalThis.drawnFields.add(props.label)
    return original.FieldFrame(props)
  }
  return { ...original, FieldFrame }
})

// In the app, each visit gets a new document and so new stores. Here they are emptied after each test.
const stores = vi.hoisted(() => (globalThis.storesToEmpty ??= []))
vi.mock('zustand', async (importOriginal) => {
  const zustand = await importOriginal()
  function create(initial) {
    const store = zustand.create(initial)
    stores.push(store)
    return store
  }
  return { ...zustand, create }
})

afterEach(() => {
  cleanup()
  for (const store of stores) store.setState(store.getInitialState(), true)
})

// Main and the sandbox may run in this process too, and they know only Node's versions of these.
const { constructor: FormData } = await new Response('', {
  headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
}).formData()
const { constructor: ArrayBuffer } = Buffer.alloc(0).buffer
Object.assign(globalThis, { ArrayBuffer, Blob, File, FormData, Uint8Array: Object.getPrototypeOf(Buffer) })

// jsdom lays nothing out and paints nothing. What depends on either is tested end to end.
const nothing = () => undefined
Object.assign(Element.prototype, { scrollTo: nothing, scrollIntoView: nothing })
Object.assign(globalThis, {
  ResizeObserver: class {
    observe = nothing
    disconnect = nothing
  },
  OffscreenCanvas: class {
    getContext = () => null
  },
})
document.elementFromPoint = () => null
