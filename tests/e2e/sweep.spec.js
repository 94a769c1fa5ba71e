// Every route, step and dialog, at three screen sizes, in the smallest and the largest text, and in English.
import { readdirSync } from 'node:fs'
import { expect, test } from 'dgitl-kiosk/testing'
import { LANDSCAPE, sweepScreen } from '../support/sweep.js'

const TOURS = new URL('../support/screens/', import.meta.url)

for (const file of readdirSync(TOURS)) {
  test(`the screens of ${file.replace('.js', '')} are accessible`, async ({ launch, sandbox, folder }) => {
    test.setTimeout(240_000)
    // A tour that needs more than a plain kiosk exports `equip`, which gives what `launch` takes, and any devices.
    const { tour, equip } = await import(new URL(file, TOURS).href)
    const { config, options, ...equipment } = (await equip?.(folder)) ?? {}
    // A stop is looked at for longer than a finished job waits before its idle warning.
    const idle = { afterFinishSeconds: 120, ...config?.idle }
    const kiosk = await launch({ ...config, idle }, { ...options, trace: false })
    await kiosk.resize(...LANDSCAPE)
    let stops = 0
    async function show(name) {
      stops++
      expect.soft(await test.step(name, () => sweepScreen(kiosk, name)), name).toEqual([])
    }
    await tour({ kiosk, sandbox, show, ...equipment })
    expect(stops).toBeGreaterThan(0)
  })
}

test('the sweep finds each kind of fault', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  // What passes here is remembered, and must not hide the faults that are planted next.
  expect(await sweepScreen(kiosk, 'clean')).toEqual([])
  await kiosk.page.locator('main').evaluate((main) => {
    const plant = (tag, textContent, style) => {
      const element = main.appendChild(Object.assign(document.createElement(tag), { textContent }))
      Object.assign(element.style, { flex: 'none' }, style)
      return element
    }
    plant('button', 'low', { height: '50px' })
    plant('button', 'near', { height: '60px', marginTop: '8px' })
    plant('p', 'a sentence that is cut short', { width: '60px', overflow: 'hidden', whiteSpace: 'nowrap' })
    plant('p', 'wide', { width: '3000px' })
    plant('p', 'pale, and far down the page', { color: '#bbb', marginTop: '3000px' })
    plant('p', 'grey', { color: '#808080' })
    plant('input', '', { height: '60px' })
    plant('p', 'for the eyes only').ariaHidden = 'true'
    plant('div', 'a home-made button').tabIndex = 0

    plant('button', '', { height: '60px', marginTop: '20px' }).innerHTML = '<span id="wide-only">named if wide</span>'
    plant('p', 'roomy unless in English', { overflow: 'hidden', whiteSpace: 'nowrap' }).id = 'tight'
    const sheet = new CSSStyleSheet()
    sheet.replaceSync('@media (width < 1200px) { #wide-only { display: none } } #tight:lang(en) { width: 60px }')
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
  })
  const faults = (await sweepScreen(kiosk, 'planted')).join('\n')
  for (const expected of [
    'small: button "low"',
    'close: button "low" and button "near" are 8 apart',
    'cut off: p "a sentence',
    'sideways:',
    'axe color-contrast:',
    'axe color-contrast-enhanced:',
    'axe label',
    'unheard text: "for the eyes only"',
    'unheard control: <div tabindex="0"',
  ]) {
    expect(faults).toContain(expected)
  }
  expect(faults).toMatch(/axe color-contrast: .*pale, and far down the page/)
  expect(faults).toMatch(/axe button-name: .*wide-only.*\(1080x1920-100-ro/)
  expect(faults).toContain('cut off: p "roomy unless in English" (1080x1920-200-en, 1280x800-200-en)')
})
