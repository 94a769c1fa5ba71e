import { z } from 'zod'
import type { Bani } from '../money'
import { MAX_NOTICE_LENGTH, type Today } from '../office'
import type { Asset } from './certificate'
import { action, noInput, read, returns } from './method'

/** By bill id, oldest first. A bill that the history does not plainly name is absent. */
export type PaidLastYear = Record<string, { date: string; amountBani: Bani }[]>

const noticeText = z.string().min(1).max(MAX_NOTICE_LENGTH)
export const staffNotice = z.object({
  id: z.uuid(),
  text: z.object({ ro: noticeText, en: noticeText }),
  from: z.iso.date().optional(),
  until: z.iso.date().optional(),
})
export type StaffNotice = z.infer<typeof staffNotice>

/** `here`: the office has no shared folder. `waiting`: the folder did not answer, and gets the change when it does. */
export type NoticeReach = 'shared' | 'waiting' | 'here'

export interface OfficeEvents {
  'office.todayChanged': Today
}

export const officeMethods = {
  'office.paidLastYear': read({ access: 'citizen', input: noInput, output: returns<PaidLastYear>() }),
  /** The tax roll, only to look at. Unlike `certificate.assets`, it is not logged as the start of an application. */
  'office.assets': read({ access: 'citizen', input: noInput, output: returns<Asset[]>() }),
  'staff.notices': read({ access: 'staff', input: noInput, output: returns<StaffNotice[]>() }),
  'staff.postNotice': action({
    access: 'staff',
    citizenConfirms: 'nothing',
    invalidates: ['staff.notices'],
    input: staffNotice.omit({ id: true }),
    output: returns<NoticeReach>(),
  }),
  'staff.removeNotice': action({
    access: 'staff',
    citizenConfirms: 'nothing',
    invalidates: ['staff.notices'],
    input: staffNotice.pick({ id: true }),
    output: returns<NoticeReach>(),
  }),
}
