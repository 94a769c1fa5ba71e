import type { officeMethods } from '../../../shared/contract/office'
import { mapResult, ok } from '../../../shared/result'
import { assetsOn, readTaxRoll } from '../../backend/certificate'
import { fetchStatement } from '../../backend/statement'
import { paidLastYear } from '../../office/paid-last-year'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const officeHandlers = ({ officeDay }: Services): HandlersOf<typeof officeMethods> => ({
  'office.paidLastYear': async (_input, { api }) =>
    mapResult(await fetchStatement(api), (statement) => paidLastYear(statement, officeDay.today.date)),

  'office.assets': async (_input, { api }) => mapResult(await readTaxRoll(api), assetsOn),

  'staff.notices': () => ok(officeDay.staffNotices.standing),
  'staff.postNotice': (notice) => officeDay.staffNotices.post(notice),
  'staff.removeNotice': ({ id }) => officeDay.staffNotices.remove(id),
})
