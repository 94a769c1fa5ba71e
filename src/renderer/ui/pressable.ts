const PRESSABLE = 'button, a[href], input, textarea, select, option, label, summary, [role="button"], [role="tab"]'
const TEXT_INPUT_TYPES = new Set(['text', 'password', 'search', 'email', 'tel', 'url', 'number'])

export type TextControl = HTMLInputElement | HTMLTextAreaElement

export const isTextControl = (target: unknown): target is TextControl =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && TEXT_INPUT_TYPES.has(target.type))

/** A password, even while it is shown. */
export const isSecret = (field: TextControl) => field.type === 'password' || field.hasAttribute('data-secret')

/** The control that a press on `target` is meant for. */
export const pressableAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLElement>(PRESSABLE) : null

/** As `onMouseDown`, for controls that must leave the focus, and with it the on-screen keyboard, where it is. */
export const keepFocus = (event: { preventDefault(): void }) => event.preventDefault()
