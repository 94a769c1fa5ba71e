// What an office can say and change with no developer: its look, its notices, its calendar and its forms.
import { z } from 'zod'
import { asBuiltIn, FORM_GROUPS, TAXPAYERS } from '../../shared/forms/catalogue'
import { MAX_NOTICE_LENGTH, TILE_PLACES, WEEKDAYS } from '../../shared/office'
import { errandChanges, formId, httpsUrl } from './guide-schema'
import { day, DAY_EXAMPLE, eachIdOnce, endsAfterItBegins, line, paragraph, wording } from './wording-schema'

const MAX_TILES = 4

const notice = z
  .strictObject({ text: wording(MAX_NOTICE_LENGTH), from: day.optional(), until: day.optional() })
  .check(endsAfterItBegins)

const closedDays = z.union(
  [
    z.enum(WEEKDAYS).transform((weekday) => ({ weekday })),
    day.transform((one) => ({ from: one, until: one })),
    z
      .strictObject({ from: day, until: day.optional(), reason: line.optional() })
      .check(endsAfterItBegins)
      .transform((days) => ({ until: days.from, ...days })),
  ],
  `${DAY_EXAMPLE}; o zi a săptămânii, precum "saturday"; sau { "from": …, "until": … }`,
)

const formChange = z
  .strictObject({
    id: formId,
    title: line.optional(),
    when: line.optional(),
    keywords: z.string().max(1000).optional(),
    group: z.enum(FORM_GROUPS).optional(),
    for: z.enum(TAXPAYERS).optional(),
    withdrawn: z.boolean().optional(),
  })
  .refine(({ id, title }) => title !== undefined || asBuiltIn(id) !== undefined, {
    path: ['id'],
    error: 'numărul unui formular din catalog; unul nou are nevoie și de "title"',
  })

const tile = z.union(
  [z.enum(TILE_PLACES), z.strictObject({ errand: z.string() }), z.strictObject({ form: formId })],
  `${TILE_PLACES.map((place) => `"${place}"`).join(', ')}, { "errand": … } sau { "form": … }`,
)

const colour = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#?([\da-f]{3}){1,2}$/, 'o culoare de forma "#0f4f92"')
  .transform((typed) => typed.replace('#', ''))
  .transform((digits) => `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`)

/** Keys of the config's `office`. */
export const officeVoiceKeys = {
  name: line.optional(),
  colour: colour.optional(),
  // The web portal routes by what follows the #, which comes along when the address is copied from a browser.
  portalUrl: httpsUrl.transform((address) => address.replace(/#.*/, '')).optional(),
  notices: z.array(notice).max(50).default([]),
  closedDays: z.array(closedDays).max(200).default([]),
  calendar: z
    .strictObject({
      dueDates: z.array(day).max(12).default([]),
      discountUntil: z.union([z.literal(false), day], `${DAY_EXAMPLE}, sau false`).optional(),
      explanation: paragraph.optional(),
    })
    .prefault({}),
  forms: z.array(formChange).max(200).superRefine(eachIdOnce).default([]),
  errands: errandChanges.default([]),
  tiles: z.array(tile).min(1).max(MAX_TILES).optional(),
}
