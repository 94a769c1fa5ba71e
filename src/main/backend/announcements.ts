// Only this call's path is known. Its last part (`cetatean`) is a guess, and the fields are modelled on an FAQ entry.
import { z } from 'zod'
import type { Announcement } from '../../shared/contract/announcements'
import type { Api } from './api'
import { list, text } from './wire'

const announcements = list(
  z
    .object({ title: text, name: text, description: text, content: text, created: text })
    .transform((entry): Announcement => ({
      title: entry.title || entry.name,
      html: entry.description || entry.content,
      published: entry.created,
    })),
).transform((entries) => entries.filter(({ title, html }) => title || html))

export const listAnnouncements = (api: Api) => api.getOptional('/api/announcements/cetatean', announcements)
