import { method, noInput, returns } from './method'

export interface Announcement {
  title: string
  /** Unchecked: draw it with `RichText`. */
  html: string
  published: string
}

export const announcementMethods = {
  'announcements.list': method({ access: 'citizen', input: noInput, output: returns<Announcement[]>() }),
}
