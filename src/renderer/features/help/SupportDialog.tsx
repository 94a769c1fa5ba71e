import { Button, Spinner } from '@fluentui/react-components'
import { ArrowLeftRegular } from '@fluentui/react-icons'
import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSession } from '../../platform/session'
import { useConfirmErasing } from '../../platform/unsent-work'
import { AttachmentField } from '../../widgets/attachments/AttachmentField'
import { useTakesPapers } from '../../widgets/attachments/available-sources'
import { NoPapersNotice } from '../../widgets/attachments/NoPapersNotice'
import { Form } from '../../ui/fields/Form'
import { MissingLine, SubmitWhenValid } from '../../ui/fields/still-missing'
import { TextAreaField } from '../../ui/fields/TextField'
import { EmailField, NameField, PhoneField } from '../../widgets/fields/typed-fields'
import { Columns, Row, Stack } from '../../ui/layout'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import { scrollToTop } from '../../ui/scroll-to-top'
import { FaqList } from './FaqList'
import { useFaqs } from './use-faqs'
import { useSupportRequest } from './use-support-request'

/** A step starts from its top and takes the focus, which the button that led to it has just lost. */
function Step({ children }: { children: ReactNode }) {
  const step = useRef<HTMLDivElement>(null)
  useEffect(() => {
    scrollToTop(step.current)
    step.current?.focus({ preventScroll: true })
  }, [])
  return (
    <div ref={step} tabIndex={-1}>
      <Stack>{children}</Stack>
    </div>
  )
}

export default function SupportDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation()
  const takesPapers = useTakesPapers()
  const [formId, lineId] = [useId(), useId()]
  const citizen = useSession((session) => session.citizen)
  const { form, missing, isUnconfirmed, send } = useSupportRequest(citizen, onClose)
  // The questions are about getting into an account, which a citizen has already done.
  const { data: faqs = [], isLoading } = useFaqs(citizen === null)
  const [wantsForm, setWantsForm] = useState(false)
  const step = isLoading ? 'loading' : faqs.length > 0 && !wantsForm ? 'faqs' : 'form'
  const confirmErasing = useConfirmErasing()
  const close = form.formState.isDirty ? () => void confirmErasing().then((drops) => drops && onClose()) : onClose

  const actions = (
    <>
      {step === 'form' && <MissingLine id={lineId} missing={missing} />}
      <Button onClick={close}>{t('common.cancel')}</Button>
      {step === 'faqs' && (
        <Button type="submit" appearance="primary" onClick={() => setWantsForm(true)}>
          {t('help.support.openForm')}
        </Button>
      )}
      {step === 'form' && (
        <SubmitWhenValid form={formId} missing={missing} lineId={lineId}>
          {t('help.support.send')}
        </SubmitWhenValid>
      )}
    </>
  )

  return (
    <Modal size="large" title={t('help.support.title')} actions={actions} onDismiss={close}>
      {step === 'loading' && <Spinner size="large" label={t('common.loading')} />}
      {step === 'faqs' && (
        <Step>
          <p>{t('help.support.faqsFirst')}</p>
          <FaqList faqs={faqs} />
        </Step>
      )}
      {step === 'form' && (
        <Step>
          {faqs.length > 0 && (
            <Row>
              <Button icon={<ArrowLeftRegular />} onClick={() => setWantsForm(false)}>
                {t('help.support.backToFaqs')}
              </Button>
            </Row>
          )}
          <Notice tone="warning">{t(citizen ? 'help.support.warningSignedIn' : 'help.support.warning')}</Notice>
          <NoPapersNotice />
          <Form short id={formId} form={form} onSubmit={send}>
            <Columns>
              <NameField name="surname" label={t('help.support.fields.surname')} />
              <NameField name="firstName" label={t('help.support.fields.firstName')} />
            </Columns>
            <Columns>
              <PhoneField name="phone" label={t('help.support.fields.phone')} />
              <EmailField name="email" label={t('help.support.fields.email')} />
            </Columns>
            <TextAreaField
              name="remarks"
              label={t('help.support.fields.remarks')}
              hint={t('help.support.remarksHint')}
            />
            {takesPapers && (
              <AttachmentField optional separate name="attachments" label={t('help.support.fields.attachments')} />
            )}
            {isUnconfirmed && <Notice tone="warning">{t('help.support.maybeSent')}</Notice>}
          </Form>
        </Step>
      )}
    </Modal>
  )
}
