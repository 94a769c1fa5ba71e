import { saveDialogOver } from '../../devices/save-dialog'
import { PaymentWindow } from '../../payments/payment-window'
import type { Services } from '../services'
import type { Lifecycle } from '../../lifecycle/lifecycle'
import type { Pages } from '../../window/app-page'
import type { Handlers } from '../gate'
import { accountHandlers } from './account'
import { addressHandlers } from './addresses'
import { announcementHandlers } from './announcements'
import { attachmentHandlers } from './attachments'
import { certificateHandlers } from './certificate'
import { citizenSideHandlers } from './citizen-side'
import { demoHandlers } from './demo'
import { documentHandlers } from './documents'
import { guideHandlers } from './guide'
import { helpHandlers } from './help'
import { formHandlers } from './forms'
import { legalHandlers } from './legal'
import { officeHandlers } from './office'
import { paymentHandlers } from './payments'
import { recoveryHandlers } from './recovery'
import { registrationHandlers } from './registration'
import { requestHandlers } from './requests'
import { scanningHandlers } from './scanning'
import { sendingHandlers } from './sending'
import { sessionHandlers } from './session'
import { sourceHandlers } from './sources'
import { speechHandlers } from './speech'
import { staffHandlers } from './staff'
import { terminalHandlers } from './terminal'
import { visitHandlers } from './visit'

export const createHandlers = (services: Services, pages: Pages, lifecycle: Lifecycle): Handlers => ({
  ...accountHandlers(services),
  ...addressHandlers(services),
  ...announcementHandlers(),
  ...attachmentHandlers(services),
  ...certificateHandlers(services),
  ...citizenSideHandlers(services),
  ...demoHandlers(services),
  ...documentHandlers(services, saveDialogOver(pages.portal.window)),
  ...guideHandlers(services),
  ...helpHandlers(services),
  ...formHandlers(services),
  ...legalHandlers(services),
  ...officeHandlers(services),
  ...paymentHandlers(services, new PaymentWindow(pages, services.loaded)),
  ...recoveryHandlers(services),
  ...registrationHandlers(services),
  ...requestHandlers(services),
  ...scanningHandlers(services, (paper) => pages.portal.send('sources.scanned', paper)),
  ...sendingHandlers(),
  ...sessionHandlers(services),
  ...sourceHandlers(services),
  ...speechHandlers(services.devices.speech, services.visits),
  ...staffHandlers(services, lifecycle),
  ...terminalHandlers(services, pages),
  ...visitHandlers(services),
})
