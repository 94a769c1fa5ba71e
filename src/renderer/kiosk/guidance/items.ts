// The page as a list of things to hear, in reading order. It rests on roles and names alone, and knows no screen.
import { hintOf, nameOf, referredBy } from '../speech/names'

const CONTROL = 'button, a[href], input, textarea, select, summary, [role="button"], [role="tab"]'
const PICTURE = 'img:not([alt=""]), [role="img"], video, [role="progressbar"]'
const HIDDEN = '[inert], [aria-hidden="true"], script, style'
/** A term and its value, or a table's row, make sense only together. */
const ROW = 'dl > div, tr'

export type Item =
  | { kind: 'control'; node: HTMLElement }
  | { kind: 'picture'; node: Element }
  /** The text between two line breaks, controls or pictures, or all of a row. `node` is its first piece. */
  | { kind: 'text'; node: Text; lines: Text[][] }

export const elementOf = ({ node }: Item) => (node instanceof Element ? node : node.parentElement)

export const isIn = (item: Item | undefined, selector: string) => Boolean(item && elementOf(item)?.closest(selector))

const labelsOf = (control: Element) =>
  'labels' in control && control.labels instanceof NodeList ? [...control.labels] : []

/** What is said with a control, and so is no item by itself. */
const companionsOf = (control: Element) => [
  ...(control.matches('[aria-label]') ? [] : labelsOf(control)),
  ...referredBy(control, 'aria-describedby'),
]

function collect(root: Element): Item[] {
  const items: Item[] = []
  let open: Text[][] | undefined

  function addText(node: Text) {
    if (open) open.at(-1)?.push(node)
    else if (node.data.trim()) items.push({ kind: 'text', node, lines: (open = [[node]]) })
  }
  function add(item: Item) {
    open = undefined
    items.push(item)
  }
  function endLine(isInRow: boolean) {
    if (isInRow) open?.push([])
    else open = undefined
  }

  function visit(element: Element, isInRow: boolean) {
    if (element.matches(HIDDEN)) return
    const { display, visibility } = getComputedStyle(element)
    if (display === 'none' || visibility === 'hidden') return
    if (element instanceof HTMLElement && element.matches(CONTROL)) return add({ kind: 'control', node: element })
    if (element.matches(PICTURE)) return add({ kind: 'picture', node: element })
    const isOwnLine = element.matches('br') || !['inline', 'contents'].includes(display)
    if (isOwnLine) endLine(isInRow)
    const children = element.matches('details:not([open])') ? element.querySelectorAll('summary') : element.childNodes
    for (const child of children) {
      if (child instanceof Text) addText(child)
      else if (child instanceof Element) visit(child, isInRow || element.matches(ROW))
    }
    if (isOwnLine) endLine(isInRow)
  }

  visit(root, false)
  return items
}

/** The on-screen keys come right after the field that they type in. */
export function itemsOnShow(): Item[] {
  const all = collect(document.body)
  const companions = all.flatMap((item) => (item.kind === 'control' ? companionsOf(item.node) : []))
  const items = all.filter(({ kind, node }) => kind !== 'text' || !companions.some((other) => other.contains(node)))
  const keys = items.filter((item) => isIn(item, '[data-keyboard]'))
  const rest = items.filter((item) => !keys.includes(item))
  const field = rest.findIndex(({ node }) => node === document.activeElement)
  return field < 0 ? items : rest.toSpliced(field + 1, 0, ...keys)
}

export const indexOf = (items: Item[], item: Item | undefined) => items.findIndex(({ node }) => node === item?.node)

/** After the last item comes the first, so there is no dead end. */
export function neighbourOf(items: Item[], item: Item | undefined, by: 1 | -1) {
  const index = indexOf(items, item)
  return items.at(index < 0 ? 0 : (index + by) % items.length)
}

/** All that the page says of an item, without its role or state. */
export function wordsOf(item: Item) {
  if (item.kind !== 'text') return { name: nameOf(item.node), hint: hintOf(item.node) }
  return { name: item.lines.map((line) => line.map(({ data }) => data).join('')).join('\n'), hint: '' }
}

function boxesOf(item: Item): DOMRect[] {
  if (item.kind !== 'text') {
    return [item.node, ...labelsOf(item.node)].flatMap((part) =>
      part instanceof Element ? part.getBoundingClientRect() : [],
    )
  }
  const range = document.createRange()
  return item.lines.flat().flatMap((text) => {
    range.selectNodeContents(text)
    return [...range.getClientRects()]
  })
}

/** Undefined for an item that has left the page. */
export function boxOf(item: Item) {
  const boxes = item.node.isConnected ? boxesOf(item) : []
  if (boxes.length === 0) return undefined
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))]
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))]
  return new DOMRect(left, top, right - left, bottom - top)
}

/** The item under a finger. A control's label and hint stand for the control. */
export function itemAt(items: Item[], x: number, y: number): Item | undefined {
  const touched = document.elementFromPoint(x, y)
  const isUnderFinger = (item: Item) => {
    if (item.kind !== 'text') return item.node.contains(touched)
    const box =
      touched?.contains(item.node) || item.lines.flat().some(({ parentElement }) => parentElement === touched)
        ? boxOf(item)
        : undefined
    return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
  }
  return (
    items.find(isUnderFinger) ??
    items.find((item) => item.kind === 'control' && companionsOf(item.node).some((part) => part.contains(touched)))
  )
}
