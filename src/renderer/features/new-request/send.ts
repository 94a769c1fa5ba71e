import type { FormCopy } from '../../../shared/contract/forms'
import { refresh } from '../../app/reads'
import { act } from '../../ui/feedback/act'
import { alertUnlessLost, sendOnce } from '../../ui/requests/send-once'
import type { Draft } from './draft'

export const subjectOf = ({ form }: FormCopy) => `form ${form.id}`

export async function send(copy: FormCopy, draft: Draft) {
  const files = Object.entries(draft.files).map(([name, attached]) => [name, attached?.map(({ id }) => id)] as const)
  const filing = { ...draft, files: Object.fromEntries(files), copyId: copy.copyId }
  const result = await sendOnce(subjectOf(copy), (resend) => act('forms.file', { ...filing, resend }, alertUnlessLost))
  void refresh('requests.list')
  return result
}
