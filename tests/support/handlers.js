import { accountHandlers } from '../../src/main/bridge/handlers/account.ts'
import { addressHandlers } from '../../src/main/bridge/handlers/addresses.ts'
import { announcementHandlers } from '../../src/main/bridge/handlers/announcements.ts'
import { certificateHandlers } from '../../src/main/bridge/handlers/certificate.ts'
import { documentHandlers } from '../../src/main/bridge/handlers/documents.ts'
import { formHandlers } from '../../src/main/bridge/handlers/forms.ts'
import { guideHandlers } from '../../src/main/bridge/handlers/guide.ts'
import { helpHandlers } from '../../src/main/bridge/handlers/help.ts'
import { legalHandlers } from '../../src/main/bridge/handlers/legal.ts'
import { officeHandlers } from '../../src/main/bridge/handlers/office.ts'
import { paymentHandlers } from '../../src/main/bridge/handlers/payments.ts'
import { recoveryHandlers } from '../../src/main/bridge/handlers/recovery.ts'
import { registrationHandlers } from '../../src/main/bridge/handlers/registration.ts'
import { requestHandlers } from '../../src/main/bridge/handlers/requests.ts'

const AREAS = [
  accountHandlers,
  addressHandlers,
  announcementHandlers,
  certificateHandlers,
  documentHandlers,
  formHandlers,
  guideHandlers,
  helpHandlers,
  legalHandlers,
  officeHandlers,
  recoveryHandlers,
  registrationHandlers,
  requestHandlers,
]

/** For `startMain`: the areas that need no window. `display` hears of payments. */
export const windowlessHandlers = (display) => (services) =>
  Object.assign(paymentHandlers(services, display), ...AREAS.map((area) => area(services)))
