import type { Paper } from '../../../shared/forms/model'
import { AttachmentField } from '../../widgets/attachments/AttachmentField'
import { Card } from '../../ui/layout'

export function PapersStep({ papers }: { papers: Paper[] }) {
  const requiredFirst = papers.toSorted((one, other) => Number(other.required) - Number(one.required))
  return requiredFirst.map(({ name, label, required }) => (
    <Card key={name}>
      <AttachmentField name={`files.${name}`} label={label} optional={!required} />
    </Card>
  ))
}
