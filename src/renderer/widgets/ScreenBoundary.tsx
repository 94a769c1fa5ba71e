import { Button } from '@fluentui/react-components'
import { Component, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Notice } from '../ui/Notice'
import { usePlatform } from '../platform/provider'

interface Props {
  children: ReactNode
  /** Moving to another screen gives it a fresh chance. */
  resetKey?: string
}

function Broken() {
  const { t } = useTranslation()
  const { endVisit } = usePlatform()
  return (
    <Notice tone="error" action={<Button onClick={endVisit}>{t('common.startOver')}</Button>}>
      {t('failures.unexpected')}
    </Notice>
  )
}

/** A bug in a screen shows a way out, never a blank page. */
export class ScreenBoundary extends Component<Props, { broken: boolean }> {
  override state = { broken: false }

  static getDerivedStateFromError() {
    return { broken: true }
  }

  override componentDidUpdate(previous: Props) {
    if (this.state.broken && previous.resetKey !== this.props.resetKey) this.setState({ broken: false })
  }

  override render() {
    return this.state.broken ? <Broken /> : this.props.children
  }
}
