import { Button } from '@fluentui/react-components'
import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { Modal } from '../ui/Modal'

interface Props {
  label: string
  title: string
  icon: ReactElement
  children: ReactNode
}

/** A header button and the right-hand drawer that it opens. Following a link closes the drawer. */
export function DrawerButton({ label, title, icon, children }: Props) {
  const { t } = useTranslation()
  const location = useLocation()
  const [openedAt, setOpenedAt] = useState<typeof location>()
  const close = () => setOpenedAt(undefined)
  return (
    <>
      <Button icon={icon} onClick={() => setOpenedAt(location)}>
        {label}
      </Button>
      {openedAt === location && (
        <Modal
          size="drawer"
          title={title}
          onDismiss={close}
          actions={<Button onClick={close}>{t('common.close')}</Button>}
        >
          {children}
        </Modal>
      )}
    </>
  )
}
