/** Closes a drop-down list, if one is open. The DOM has no method for that, but changing its `appearance` closes it. */
export function closeOpenList() {
  const select = document.querySelector<HTMLElement>('select:open')
  if (!select) return
  select.style.appearance = 'none'
  select.getBoundingClientRect()
  select.style.appearance = ''
  select.focus()
}
