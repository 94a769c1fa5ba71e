import { Button } from '@fluentui/react-components'
import { t } from 'i18next'
import { Component, type ReactNode } from 'react'
import { Notice } from '../ui/Notice'
import { endVisit } from '../platform/session'

interface Props {
  children: ReactNode
  /** Moving to another screen gives it a fresh chance. */
  resetKey?: string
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
    if (!this.state.broken) return this.props.children
    return (
      <Notice tone="error" action={<Button onClick={endVisit}>{t('common.startOver')}</Button>}>
        {t('failures.unexpected')}
      </Notice>
    )
  }
}
