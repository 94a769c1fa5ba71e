import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { useServiceState } from '../../platform/service-state'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'
import { Card, Row } from '../../ui/layout'

export function Controls() {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const service = useServiceState()
  const isClosed = service === 'closed'

  async function printTestPage() {
    if ((await act('staff.printTestPage', {})).ok) toast(t('staff.controls.printed'))
  }

  async function stop(how: 'restart' | 'exit') {
    const confirmed = await showAlert({
      message: t(`staff.controls.${how}Question`),
      confirmLabel: t(`staff.controls.${how}Confirm`),
      dismissLabel: t('common.cancel'),
    })
    if (confirmed) await act(how === 'restart' ? 'staff.restart' : 'staff.exit', {})
  }

  return (
    <Card>
      <h2 aria-live="polite">
        {t(`staff.controls.state.${terminal.configProblems.length > 0 && !isClosed ? 'badConfig' : service}`)}
      </h2>
      <Row>
        <Button onClick={() => void act('staff.setClosed', { closed: !isClosed })}>
          {t(isClosed ? 'staff.controls.reopen' : 'staff.controls.close')}
        </Button>
        <Button onClick={() => void printTestPage()}>{t('staff.controls.print')}</Button>
        <Button onClick={() => void stop('restart')}>{t('staff.controls.restart')}</Button>
        <Button onClick={() => void stop('exit')}>{t('staff.controls.exit')}</Button>
      </Row>
    </Card>
  )
}
