import type { announcementMethods } from '../../../shared/contract/announcements'
import { listAnnouncements } from '../../backend/announcements'
import type { HandlersOf } from '../gate'

export const announcementHandlers = (): HandlersOf<typeof announcementMethods> => ({
  'announcements.list': (_input, { api }) => listAnnouncements(api),
})
