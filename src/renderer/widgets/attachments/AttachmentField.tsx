import { Button } from '@fluentui/react-components'
import { AttachRegular, DeleteRegular, DocumentCheckmarkRegular } from '@fluentui/react-icons'
import { useState, type ChangeEvent } from 'react'
import { useController, useFormContext } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { usePlatform } from '../../platform/provider'
import { toast } from '../../platform/toast-list'
import { Row } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import styles from './attachments.module.css'
import { DropZone } from './DropZone'
import { SourceButtons, SourceDialog, type Source } from './sources'
import { upload } from './upload'
import { FieldFrame, type FieldProps } from '../../ui/fields/FieldFrame'

interface Props extends FieldProps {
  /** Holds one file: another replaces it. */
  single?: boolean
  /** It is asked for, but the form can be sent without it. */
  canFollow?: boolean
}

type Values = Record<string, Attachment[] | undefined>

/** The one attachment chooser. Its value is a list of uploaded `Attachment`s, added one at a time. */
export function AttachmentField({ single, canFollow, ...frame }: Props) {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const { getValues } = useFormContext<Values>()
  const { field, fieldState } = useController<Values>({
    name: frame.name,
    rules: {
      validate: (files) =>
        frame.optional === true || canFollow === true || Boolean(files?.length) || t('values.required'),
    },
  })
  const files = field.value ?? []
  const [source, setSource] = useState<Source>()
  const [lastUsed, setLastUsed] = useState<Source>()

  function add(attachment: Attachment) {
    field.onChange(single ? [attachment] : [...(getValues(frame.name) ?? []), attachment])
    toast(t('common.attachments.added'))
  }

  function addFromSource(attachment: Attachment) {
    add(attachment)
    setLastUsed(source)
    setSource(undefined)
  }

  async function uploadEach(chosen: File[]) {
    for (const file of single ? chosen.slice(0, 1) : chosen) {
      const attachment = await upload(act, file)
      if (attachment) add(attachment)
    }
  }

  function pick({ target }: ChangeEvent<HTMLInputElement>) {
    void uploadEach([...(target.files ?? [])])
    // Emptied, the input reports the same file again after a failure.
    target.value = ''
  }

  const list = files.length > 0 && (
    <div className={styles.attached}>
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
      {/* What people leave in a kiosk, the next person finds. */}
      {lastUsed && <Notice>{t(`sources.${lastUsed}.takeBack`)}</Notice>}
    </div>
  )

  return (
    <>
      <FieldFrame
        hint={t('common.attachments.hint')}
        {...frame}
        labelling={terminal.locked ? 'group' : 'control'}
        error={fieldState.error?.message}
      >
        {(control, labelId) =>
          terminal.locked ? (
            <div
              ref={field.ref}
              role="group"
              tabIndex={-1}
              aria-labelledby={labelId}
              aria-describedby={control['aria-describedby']}
            >
              {list}
              <Row>
                <SourceButtons labelId={labelId} onChoose={setSource} />
              </Row>
            </div>
          ) : (
            <DropZone onFiles={(dropped) => void uploadEach(dropped)}>
              {list}
              <Row>
                <span className={styles.picker}>
                  <AttachRegular />
                  {t(single && files.length > 0 ? 'common.attachments.replace' : 'common.attachments.add')}
                  <input
                    {...control}
                    ref={field.ref}
                    type="file"
                    title=""
                    accept=".pdf,.png,.jpg,.jpeg,.gif"
                    onChange={pick}
                  />
                </span>
                <SourceButtons labelId={labelId} onChoose={setSource} />
              </Row>
            </DropZone>
          )
        }
      </FieldFrame>
      {source && <SourceDialog source={source} onAttached={addFromSource} onClose={() => setSource(undefined)} />}
    </>
  )
}
