import { Button } from '@fluentui/react-components'
import { ArrowLeftRegular } from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Row } from './layout'
import styles from './layout.module.css'

interface Props {
  /** The main button's words, when they are not "Continue". */
  label?: string
  onBack?: () => void
  /** Other buttons, which stand between the two. */
  children?: ReactNode
}

/** The foot of a step. Back is always at the left and the main button at the right, so neither takes the other's place. */
export function StepButtons({ label, onBack, children }: Props) {
  const { t } = useTranslation()
  return (
    <Row>
      {onBack && (
        <Button icon={<ArrowLeftRegular />} onClick={onBack}>
          {t('common.back')}
        </Button>
      )}
      {children}
      <Button type="submit" appearance="primary" className={styles.forward}>
        {label ?? t('common.continue')}
      </Button>
    </Row>
  )
}
