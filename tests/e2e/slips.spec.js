// Slips as Chromium lays them out, read from what reaches a real printer.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, pageSizeMm, pdfText, startCups, test } from 'dgitl-kiosk/testing'

const NAMES = ['Олександр Їжакевич', 'Γιώργος Ψαράς', 'Győző Szűcs', 'İpek Çağrı', 'Nguyễn Thị Hường', 'Ștefan Țăranu']
const MARKUP = '<b>a</b> &amp;'
const sheet = (items) => ({ office: 'Direcția', title: 'Pași', lists: [{ title: 'Acte', items }], notes: ['Sfârșit'] })
const poppler = (program, args, input) => execFileSync(program, args, { input, encoding: 'utf8' })

/** Where the text of a PDF starts and ends across the page, in millimetres. */
function inkAcrossMm(pdf) {
  const boxes = poppler('pdftotext', ['-bbox', '-', '-'], pdf)
  const edges = [...boxes.matchAll(/xM(?:in|ax)="([\d.]+)"/g)].map(([, points]) => (points * 25.4) / 72)
  return [Math.min(...edges), Math.max(...edges)]
}

for (const [paper, widthMm, printableMm] of [
  ['A4', 210, 170],
  ['roll-58', 58, 48],
]) {
  test(`on ${paper}, names keep their letters, long text flows on, and no page is left`, async ({ launch }) => {
    const cups = await startCups({ roll: paper !== 'A4' })
    try {
      const devices = { printer: { name: cups.printerName, paper } }
      const { app, page } = await launch({ devices }, { env: cups.env })
      async function print(items) {
        const printed = await page.evaluate(async (slip) => {
          const { value } = await window.dgitl['guide.sheet'](slip)
          return window.dgitl['documents.print']({ id: value.id })
        }, sheet(items))
        expect(printed).toEqual({ ok: true, value: null })
        return readFileSync(cups.printedFiles().at(-1))
      }

      const short = await print([...NAMES, MARKUP, ...Array(12).fill('Un rând')])
      for (const text of [...NAMES, MARKUP]) expect(pdfText(short).normalize()).toContain(text)
      const fonts = poppler('pdffonts', ['-'], short).trim().split('\n').slice(2)
      expect(fonts.filter((font) => !/Atkinson|NotoSans-/.test(font))).toEqual([])
      expect(pdfText(short).match(/\f/g)).toHaveLength(1)
      const [width, height] = pageSizeMm(short)
      expect(width).toBe(widthMm)
      expect(height === 297).toBe(paper === 'A4')

      const long = await print(['W'.repeat(200), ...Array(60).fill('cuvânt '.repeat(6))])
      const text = pdfText(long)
      const pages = text.match(/\f/g).length
      expect(pages).toBeGreaterThan(1)
      expect(text).toMatch(new RegExp(`${pages} ?/ ?${pages}`))
      expect([text.match(/W/g).length, text.match(/cuvânt/g).length]).toEqual([200, 360])
      const [left, right] = inkAcrossMm(long)
      expect(left).toBeGreaterThan((widthMm - printableMm) / 2 - 0.3)
      expect(right).toBeLessThan((widthMm + printableMm) / 2 + 0.3)

      await expect.poll(() => app.windows()).toEqual([page])
    } finally {
      await cups.stop()
    }
  })
}
