import type { Attachment } from '../../../shared/contract/attachments'

const MAX_TITLE_LENGTH = 120

/** A paper's label can be a whole sentence, and can hold a slash, which would make a folder of its first half. */
export const asTitle = (label: string) =>
  [...label.replace(/[/\\]/g, '-').replace(/\s+/g, ' ')]
    .slice(0, MAX_TITLE_LENGTH)
    .join('')
    .replace(/[\s.,:;]+$/, '')
    .trim() || undefined

/** The paper's title, with a number if the field already has a file of that name. */
export function nextFileName(files: Attachment[], title = 'Document') {
  for (let number = 1; ; number++) {
    const name = number === 1 ? `${title}.pdf` : `${title} (${number}).pdf`
    if (!files.some((file) => file.name === name)) return name
  }
}
