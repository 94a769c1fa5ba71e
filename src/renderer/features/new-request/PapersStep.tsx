import { useTranslation } from 'react-i18next'
import type { Paper } from '../../../shared/forms/model'
import { AttachmentField } from '../../widgets/attachments/AttachmentField'
import { Card } from '../../ui/layout'
import { Notice } from '../../ui/Notice'

export function PapersStep({ papers }: { papers: Paper[] }) {
  const { t } = useTranslation()
  const requiredFirst = papers.toSorted((one, other) => Number(other.required) - Number(one.required))
  const fields = requiredFirst.map(({ name, label, required }) => (
    <Card key={name}>
      <AttachmentField name={`files.${name}`} label={label} paper={label} optional={!required} canFollow />
    </Card>
  ))
  return (
    <>
      {papers.some(({ required }) => required) && <Notice>{t('forms.papers.canFollow')}</Notice>}
      {fields}
    </>
  )
}
