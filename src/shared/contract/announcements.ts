import { noInput, read, returns } from './method'

export interface Announcement {
  title: string
  /** Unchecked: draw it with `RichText`. */
  html: string
  published: string
}

export const announcementMethods = {
  'announcements.list': read({ access: 'citizen', input: noInput, output: returns<Announcement[]>() }),
}
