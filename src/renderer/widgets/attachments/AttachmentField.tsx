import { AttachRegular } from '@fluentui/react-icons'
import { useState, type ChangeEvent } from 'react'
import { useController } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { PAPER_EXTENSIONS } from '../../../shared/limits'
import { usePlatform } from '../../platform/provider'
import { FieldFrame, type FieldProps } from '../../ui/fields/FieldFrame'
import { Row } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { AttachedFile } from './AttachedFile'
import styles from './attachments.module.css'
import type { Source } from './available-sources'
import { DropZone } from './DropZone'
import { JoinedFile } from './JoinedFile'
import { asTitle, nextFileName } from './paper-names'
import { SourceButtons, SourceDialog } from './sources'
import { useAttachments, type AttachmentValues } from './use-attachments'

interface Props extends FieldProps {
  /** Which paper it is, in Romanian. The files that the terminal makes are named after it. */
  paper?: string
  /** Its files are sent one by one. Otherwise several are joined into one PDF. */
  separate?: boolean
  /** It is asked for, but the form can be sent without it. */
  canFollow?: boolean
}

const ACCEPTED = PAPER_EXTENSIONS.map((extension) => `.${extension}`).join()

/** The one attachment chooser. Its value is a list of uploaded `Attachment`s. */
export function AttachmentField({ paper = '', separate = false, canFollow, ...frame }: Props) {
  const { t } = useTranslation()
  const { call, terminal } = usePlatform()
  const { field, fieldState } = useController<AttachmentValues>({
    name: frame.name,
    rules: {
      validate: (files) =>
        frame.optional === true || canFollow === true || Boolean(files?.length) || t('values.required'),
    },
  })
  const files = field.value ?? []
  const title = asTitle(paper)
  const attachments = useAttachments({ name: frame.name, title, joined: !separate, onChange: field.onChange })
  const [source, setSource] = useState<Source>()
  const [lastUsed, setLastUsed] = useState<Source>()

  const warmUp = () => void call('attachments.warmUp', {})

  function openSource(chosen: Source) {
    warmUp()
    setSource(chosen)
  }

  function addFromSource(attachment: Attachment) {
    void attachments.add(attachment)
    setLastUsed(source)
    setSource(undefined)
  }

  function pick({ target }: ChangeEvent<HTMLInputElement>) {
    void attachments.uploadEach([...(target.files ?? [])])
    // Emptied, the input reports the same file again after a failure.
    target.value = ''
  }

  const list = files.length > 0 && (
    <div className={styles.attached}>
      <ul className={styles.files}>
        {files.map((file, place) => (
          // Keyed by position: a turned file has a new id, and its button must keep the focus.
          <AttachedFile
            key={`${place} ${file.name.replace(/\.\w+$/, '')}`}
            attachment={file}
            onTurn={() => void attachments.turn(file)}
            onRemove={() => attachments.remove(file)}
          />
        ))}
      </ul>
      {!separate && files.length > 1 && <JoinedFile files={files} title={title} />}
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
        error={attachments.problem ?? fieldState.error?.message}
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
                <SourceButtons labelId={labelId} onChoose={openSource} />
              </Row>
            </div>
          ) : (
            <DropZone onFiles={(dropped) => void attachments.uploadEach(dropped)}>
              {list}
              <Row>
                <span className={styles.picker}>
                  <AttachRegular />
                  {t(files.length > 0 ? 'common.attachments.addAnother' : 'common.attachments.add')}
                  <input
                    {...control}
                    ref={field.ref}
                    type="file"
                    title=""
                    multiple
                    accept={ACCEPTED}
                    onClick={warmUp}
                    onChange={pick}
                  />
                </span>
                <SourceButtons labelId={labelId} onChoose={openSource} />
              </Row>
            </DropZone>
          )
        }
      </FieldFrame>
      {source && (
        <SourceDialog
          source={source}
          fileName={nextFileName(files, title)}
          onAttached={addFromSource}
          onFailed={attachments.noteRefused}
          onClose={() => setSource(undefined)}
        />
      )}
    </>
  )
}
