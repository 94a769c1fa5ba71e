import { useTranslation } from 'react-i18next'
import { useOfficeName } from '../../platform/office'
import { usePlatform } from '../../platform/provider'
import { Row } from '../../ui/layout'
import { SlipButtons } from '../../widgets/documents/SlipButtons'
import { useTaxDeadlines } from '../../widgets/tax-year/TaxDeadlines'

/** For someone who would rather pay at the cash desk. */
export function PrintDue() {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const office = useOfficeName()
  const deadlines = useTaxDeadlines()
  if (!terminal.devices.printer) return null

  const { date, payer, taxId, terminal: terminalLabel } = t('payments.proof', { returnObjects: true })
  const wording = {
    ...t('payments.dueSlip', { returnObjects: true }),
    ...{ office, deadlines, date, payer, taxId, terminal: terminalLabel },
    incomplete: `${t('payments.due.incomplete.title')}. ${t('payments.due.incomplete.text')}`,
  }
  return (
    <Row>
      <SlipButtons make={() => act('payments.dueSlip', { wording })} printLabel={t('payments.due.print')} />
    </Row>
  )
}
