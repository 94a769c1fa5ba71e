import type { guideMethods } from '../../../shared/contract/guide'
import type { OfficeInformation } from '../../../shared/guide'
import { ok } from '../../../shared/result'
import { errandsOf } from '../../config/office-guide'
import { SAMPLE_OFFICE } from '../../config/sample-office'
import { takesPaymentOf, type TerminalConfig } from '../../config/schema'
import { holdSlip } from '../../papers/documents'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

/** Named one by one: the config's `office` also has paths that the page must not learn. */
function informationIn({ office }: TerminalConfig): OfficeInformation {
  const { address, phone, email, hours, counters, cashDesk, transfer, paymentSite } = office
  return { address, phone, email, hours, counters, cashDesk, transfer, paymentSite }
}

const isBlank = (information: OfficeInformation) => !Object.values(information).flat().some(Boolean)

export const guideHandlers = ({ config, loaded }: Services): HandlersOf<typeof guideMethods> => ({
  'guide.errands': () => ok(errandsOf(config.office, loaded.files.errands)),

  'guide.office': () => {
    const supplied = informationIn(config)
    const isSample = config.backend === 'sandbox' && isBlank(supplied)
    const takes = { fines: takesPaymentOf(config, 'fines'), fees: takesPaymentOf(config, 'fees') }
    return ok({ ...(isSample ? SAMPLE_OFFICE : supplied), isSample, takes })
  },

  'guide.sheet': (sheet, visit) => holdSlip(visit, sheet.title, { ...sheet, facts: [], isPublic: true }),
})
