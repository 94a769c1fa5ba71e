import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { Muted } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import { FaqList } from './FaqList'
import { useFaqs } from './use-faqs'

export default function FaqDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation()
  const read = useFaqs()
  return (
    <Modal
      size="large"
      title={t('help.faq.title')}
      onDismiss={onClose}
      actions={<Button onClick={onClose}>{t('common.close')}</Button>}
    >
      <Muted>{t('help.faq.note')}</Muted>
      <Loaded read={read} explain={() => t('help.faq.notLoaded')}>
        {(faqs) => (faqs.length > 0 ? <FaqList faqs={faqs} /> : <Notice>{t('common.noRecords')}</Notice>)}
      </Loaded>
    </Modal>
  )
}
