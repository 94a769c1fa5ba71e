/** Closes a drop-down list, if one is open. No call does that, but the list does not outlive its look. */
export function closeOpenList() {
  const select = document.querySelector<HTMLElement>('select:open')
  if (!select) return
  select.style.appearance = 'none'
  select.getBoundingClientRect()
  select.style.appearance = ''
  select.focus()
}
