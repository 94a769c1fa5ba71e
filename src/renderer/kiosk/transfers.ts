/** On a locked terminal nothing is carried in or out of the page: no drag, no drop, no clipboard. */
export function refuseTransfers() {
  function refuse(event: Event) {
    event.preventDefault()
    event.stopPropagation()
  }
  for (const type of ['dragstart', 'dragover', 'drop', 'copy', 'cut', 'paste']) {
    window.addEventListener(type, refuse, { capture: true })
  }
}
