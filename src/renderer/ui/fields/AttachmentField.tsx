import { Button } from '@fluentui/react-components'
import { AttachRegular, DeleteRegular, DocumentCheckmarkRegular } from '@fluentui/react-icons'
import type { ChangeEvent } from 'react'
import { useController } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { terminal } from '../../app/start'
import { toast } from '../feedback/toast-list'
import { FieldFrame, type FieldProps } from './FieldFrame'
import styles from './fields.module.css'
import { upload } from './upload'

interface Props extends FieldProps {
  /** Holds one file: another replaces it. */
  single?: boolean
}

/** The one attachment chooser. Its value is a list of uploaded `Attachment`s, added one at a time. */
export function AttachmentField({ single, ...frame }: Props) {
  const { t } = useTranslation()
  const { field, fieldState } = useController<Record<string, Attachment[] | undefined>>({
    name: frame.name,
    rules: { validate: (files) => frame.optional === true || Boolean(files?.length) || t('values.required') },
  })
  const files = field.value ?? []

  function add(attachment: Attachment) {
    field.onChange(single ? [attachment] : [...files, attachment])
    toast(t('common.attachments.added'))
  }

  async function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0]
    const attachment = file && (await upload(file))
    // Emptied, the input reports the same file again after a failure.
    target.value = ''
    if (attachment) add(attachment)
  }

  return (
    <FieldFrame hint={t('common.attachments.hint')} {...frame} error={fieldState.error?.message}>
      {(control) => (
        <>
          {files.length > 0 && (
            <ul className={styles.files}>
              {files.map(({ id, name }) => (
                <li key={id}>
                  <DocumentCheckmarkRegular />
                  <span>{name}</span>
                  <Button
                    icon={<DeleteRegular />}
                    aria-label={t('common.attachments.removeNamed', { name })}
                    onClick={() => field.onChange(files.filter((file) => file.id !== id))}
                  >
                    {t('common.attachments.remove')}
                  </Button>
                </li>
              ))}
            </ul>
          )}
          {!terminal.locked && (
            <span className={styles.picker}>
              <AttachRegular />
              {t(single && files.length > 0 ? 'common.attachments.replace' : 'common.attachments.add')}
              <input
                {...control}
                ref={field.ref}
                type="file"
                title=""
                accept=".pdf,.png,.jpg,.jpeg,.gif"
                onChange={(event) => void pick(event)}
              />
            </span>
          )}
        </>
      )}
    </FieldFrame>
  )
}
