import type { OpenedForm } from '../../../shared/contract/forms'
import type { Act } from '../../platform/act'
import { alertUnlessLost, sendOnce } from '../../widgets/requests/send-once'
import type { Draft } from './draft'

export const placeOf = ({ form }: OpenedForm) => `form ${form.id}`

export function send(act: Act, opened: OpenedForm, draft: Draft) {
  const files = Object.entries(draft.files).map(([name, attached]) => [name, attached?.map(({ id }) => id)] as const)
  const filing = { ...draft, files: Object.fromEntries(files), openingId: opened.openingId }
  return sendOnce(placeOf(opened), (resend) => act('forms.file', { ...filing, resend }, alertUnlessLost))
}
