// The errands and the tiles in force: ours or the office's file, with the changes that the config makes.
import builtInErrands from '../../../resources/errands.json'
import type { ConfigProblem } from '../../shared/contract/terminal'
import { asBuiltIn, CERTIFICATE_FORM_ID, isOffered } from '../../shared/forms/catalogue'
import type { Errand } from '../../shared/guide'
import type { OfficeProfile, RestingTile, TilePlace } from '../../shared/office'
import { errandsSchema } from './guide-schema'
import type { TerminalConfig } from './schema'

type Office = TerminalConfig['office']

const DEFAULT_TILES: TilePlace[] = ['payments', 'certificate', 'errands', 'requests']

/** The button of a form that the office has renamed carries the new title, not our label. */
function ourErrands({ forms }: Office): Errand[] {
  const errands = errandsSchema.parse(builtInErrands)
  for (const choice of errands.flatMap(({ steps }) => steps).flatMap((step) => step.forms)) {
    if (forms.some(({ id, title }) => id === choice.id && title)) delete choice.label
  }
  return errands
}

/** An errand of the config takes the place of the one with its id, or else comes last. */
export function errandsOf(office: Office, fromFile: Errand[] | undefined): Errand[] {
  const errands = new Map((fromFile ?? ourErrands(office)).map((errand) => [errand.id, errand]))
  for (const change of office.errands) {
    if (change.hidden) errands.delete(change.id)
    else errands.set(change.id, change)
  }
  return [...errands.values()]
}

/** Undefined for a tile that would lead nowhere. */
function tileOf(
  tile: NonNullable<Office['tiles']>[number],
  office: Office,
  fromFile?: Errand[],
): RestingTile | undefined {
  if (tile === 'certificate' && !isOffered(CERTIFICATE_FORM_ID, office.forms)) return undefined
  if (typeof tile === 'string') return { kind: 'place', place: tile }
  if ('form' in tile) return isOffered(tile.form, office.forms) ? { kind: 'form', id: tile.form } : undefined
  const errand = errandsOf(office, fromFile).find(({ id }) => id === tile.errand)
  return errand && { kind: 'errand', id: errand.id, icon: errand.icon, title: errand.title }
}

/** Named one by one: the config's `office` also has paths that the page must not learn. */
export function officeProfileOf({
  config: { office },
  files,
}: {
  config: TerminalConfig
  files: { errands?: Errand[] }
}): OfficeProfile {
  const { name, colour, email, portalUrl, forms, calendar } = office
  const tiles = (office.tiles ?? DEFAULT_TILES).flatMap((tile) => tileOf(tile, office, files.errands) ?? [])
  return { name, colour, email, portalUrl, forms, calendar, tiles }
}

/** Where one part of the config names a form or an errand that no part defines. */
export function danglingNames(office: Office, fromFile: Errand[] | undefined): ConfigProblem[] {
  const problems: ConfigProblem[] = []
  const refuse = (key: string, detail: string) =>
    problems.push({ code: 'invalidKey', subject: `office.${key}`, detail })

  function checkForms(key: string, { steps }: Errand) {
    for (const [stepAt, { forms }] of steps.entries()) {
      for (const [at, { id }] of forms.entries()) {
        if (asBuiltIn(id) !== undefined || office.forms.some((form) => form.id === id)) continue
        refuse(`${key}.steps.${stepAt}.forms.${at}.id`, 'numărul unui formular din catalog sau din office.forms')
      }
    }
  }
  fromFile?.forEach((errand, at) => checkForms(`errandsFile.${at}`, errand))

  const knownIds = (fromFile ?? builtInErrands).map(({ id }) => id)
  office.errands.forEach((change, at) => {
    if (!change.hidden) checkForms(`errands.${at}`, change)
    else if (!knownIds.includes(change.id)) refuse(`errands.${at}.id`, `una dintre: ${knownIds.join(', ')}`)
  })
  office.tiles?.forEach((tile, at) => {
    if (!tileOf(tile, office, fromFile)) refuse(`tiles.${at}`, 'un formular sau o situație pe care terminalul le oferă')
  })
  return problems
}
