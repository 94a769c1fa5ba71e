// The kit spells out its types, so that QA needs no library to read them. This file is not shipped: it fails the type
// check when the sandbox gains or loses something that the kit's types do not show.
import type { z } from 'zod'
import type { newCitizen } from '../../sandbox/control/citizens'
import type { faultSchema } from '../../sandbox/http/faults'
import type { Call } from '../../sandbox/http/traffic'
import type { announcement, bill, calendar, ownForm, Settings } from '../../sandbox/store/records'
import type { Fault } from './faults.js'
import type { NewDebt, ReceivedCall } from './records.js'
import type { Announcement, NewCitizen, NewForm, TaxCalendar } from './scene.js'
import type { SandboxSettings } from './settings.js'

/** Compiles only if each of the two types is assignable to the other. */
type Same<InKit extends InSandbox, InSandbox extends Again, Again = InKit> = [InKit, InSandbox]

export type Checked = [
  Same<Fault, z.input<typeof faultSchema>>,
  Same<SandboxSettings, Settings>,
  Same<NewDebt, z.input<typeof bill>>,
  Same<NewCitizen, z.input<typeof newCitizen>>,
  Same<NewForm, z.input<typeof ownForm>>,
  Same<Announcement, z.input<typeof announcement>>,
  Same<TaxCalendar, z.input<typeof calendar>>,
  Same<ReceivedCall, Call>,
]
