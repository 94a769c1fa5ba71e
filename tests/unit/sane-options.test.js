// The devices here are models of the kinds that SANE's test device cannot imitate.
import { expect, test } from 'vitest'
import { planScans } from '../../src/main/devices/sane-options.ts'
import { ok } from '../../src/shared/result.ts'

/** `optionsFor(given)` lists the options as scanimage would, once the arguments in `given` have been set. */
async function plansOf(optionsFor, settings = {}) {
  const describe = (args) =>
    Promise.resolve(
      ok(
        optionsFor(args.join(' '))
          .map((line) => `    ${line}\n        About it.\n`)
          .join(''),
      ),
    )
  const { value } = await planScans(settings, describe)
  return value.map(({ feed, args, isDuplex }) => [feed, args.join(' '), isDuplex])
}

const AREA = ['-x 0..215.9mm [215.9]', '-y 0..355.6mm [279.4]']

const scansAsFarAsItsPageHeight = (given) => [
  '--source Flatbed|ADF Front|ADF Back|ADF Duplex [Flatbed]',
  '--mode Lineart|Halftone|Gray|Color [Lineart]',
  '--resolution 50..600dpi (in steps of 1) [600]',
  `--page-width 0..224.8mm (in steps of 0.02) [${given.includes('ADF') ? 215.9 : 'inactive'}]`,
  `--page-height 0..863.5mm (in steps of 0.02) [${given.includes('ADF') ? 279.4 : 'inactive'}]`,
  '-x 0..215.9mm (in steps of 0.02) [215.9]',
  `-y 0..${given.includes('--page-height=297') ? 297.01 : given.includes('ADF') ? 279.4 : 296.9}mm (in steps of 0.02) [279.4]`,
]

test('a feeder that defaults to Letter is told the page height before the area', async () => {
  expect(await plansOf(scansAsFarAsItsPageHeight)).toEqual([
    ['glass', '--source=Flatbed --mode=Color --resolution=200 -x 210 -y 296.9', false],
    [
      'feeder',
      '--source=ADF Duplex --mode=Color --page-width=210 --page-height=297 --resolution=200 -x 210 -y 297',
      true,
    ],
  ])
})

test('the config can ask for one side only', async () => {
  const [, [, args, isDuplex]] = await plansOf(scansAsFarAsItsPageHeight, { duplex: false })
  expect([args.split(' --')[0], isDuplex]).toEqual(['--source=ADF Front', false])
})

test('modes and sources are found under their makers’ own names, and a listed resolution is used', async () => {
  const options = [
    '--mode Black & White|Gray[Error Diffusion]|24bit Color[Fast] [Black & White]',
    '--resolution 100|150|300|600dpi [100]',
    '--source Automatic Document Feeder(left aligned)|Automatic Document Feeder(left aligned,Duplex) [Automatic Document Feeder(left aligned)]',
    ...AREA,
  ]
  expect(await plansOf(() => options)).toEqual([
    [
      'feeder',
      '--source=Automatic Document Feeder(left aligned,Duplex) --mode=24bit Color[Fast] --resolution=300 -x 210 -y 297',
      true,
    ],
  ])
})

test.each([
  ['--adf-mode Simplex|Duplex', '--adf-mode=Duplex'],
  ['--duplex[=(yes|no)]', '--duplex=yes'],
])('the second side is turned on with %s, which is inactive on the glass', async (option, argument) => {
  const plans = await plansOf((given) => [
    '--source Flatbed|ADF [Flatbed]',
    `${option} [${given.includes('ADF') ? 'no' : 'inactive'}]`,
  ])
  expect(plans).toEqual([
    ['glass', '--source=Flatbed', false],
    ['feeder', `--source=ADF ${argument}`, true],
  ])
})

test('a feeder with a name of its own is used once the config names it', async () => {
  const options = () => ['--source Normal|Tava 2 [Normal]']
  expect(await plansOf(options)).toEqual([['glass', '--source=Normal', false]])
  expect((await plansOf(options, { feeder: 'Tava 2', duplex: true }))[1]).toEqual(['feeder', '--source=Tava 2', true])
})

test('a device is given no option that it lacks, and grey if it has no colour', async () => {
  const options = ['--mode Lineart|Gray [Lineart]', '-x 0..2550pel [2550]', '--depth 8|16bit [inactive]']
  expect(await plansOf(() => options)).toEqual([['glass', '--mode=Gray', false]])
})
