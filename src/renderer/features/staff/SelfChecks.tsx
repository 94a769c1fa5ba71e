import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import type { SelfCheck, SelfCheckName } from '../../../shared/contract/staff'
import { useRead } from '../../platform/reads'
import { usePlatform } from '../../platform/provider'
import { describeFailure } from '../../platform/failure-text'
import { Card, Columns, Row } from '../../ui/layout'
import { Notice } from '../../ui/Notice'

const NAMES: SelfCheckName[] = ['backend', 'clock', 'keyring', 'printer', 'scanner', 'disk', 'sharedFolder', 'gateway']
const TONES = { good: 'success', bad: 'error', unused: 'info' } as const

function Protections({ inForce, off }: NonNullable<SelfCheck['protections']>) {
  const { t } = useTranslation()
  return (
    <ul>
      {[...off, ...inForce].map((name) => (
        <li key={name}>
          {t(`staff.checks.protections.${name}`)}:{' '}
          {off.includes(name) ? <b>{t('staff.checks.off')}</b> : t('staff.checks.inForce')}
        </li>
      ))}
    </ul>
  )
}

/** Each is read on its own, so a scanner that hangs does not hold up the rest. */
function Check({ name }: { name: SelfCheckName }) {
  const { t } = useTranslation()
  const { data, error, isFetching } = useRead('staff.selfCheck', { name })
  const title = t(`staff.checks.names.${name}`)
  if (error && !isFetching) {
    return (
      <Notice tone="error" title={title}>
        {describeFailure(error.failure)}
      </Notice>
    )
  }
  if (!data || isFetching) return <Notice title={title}>{t('staff.checks.running')}</Notice>
  return (
    <Notice tone={TONES[data.verdict]} title={title}>
      {data.cause
        ? t(`staff.lineFaults.${data.cause}`)
        : t(`staff.checks.findings.${data.finding}`, { amount: data.amount })}
      {data.protections && <Protections {...data.protections} />}
    </Notice>
  )
}

export function SelfChecks() {
  const { t } = useTranslation()
  const { refresh } = usePlatform()
  return (
    <Card>
      <h2>{t('staff.checks.title')}</h2>
      <Columns>
        {NAMES.map((name) => (
          <Check key={name} name={name} />
        ))}
      </Columns>
      <Check name="machine" />
      <Row>
        <Button onClick={() => refresh(['staff.selfCheck'])}>{t('staff.checks.again')}</Button>
      </Row>
    </Card>
  )
}
