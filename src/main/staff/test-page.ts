import { fail, type Result } from '../../shared/result'
import { renderSlip } from '../papers/pdf'
import type { Services } from '../bridge/services'

export async function printTestPage(services: Services, appVersion: string): Promise<Result<null>> {
  const { devices, config, clock } = services
  if (!devices.printer) return fail({ kind: 'device', problem: 'printer-missing' })
  const page = await renderSlip({
    office: config.office.name ?? 'dgitl-kiosk',
    title: 'Pagină de test',
    facts: [
      { label: 'Versiune', value: appVersion },
      { label: 'Tipărită la', value: new Date(clock.epochMs()).toLocaleString('en-GB') },
      { label: 'Diacritice', value: 'ăâîșț ĂÂÎȘȚ' },
    ],
    notes: ['Dacă toate literele se citesc, imprimanta este pregătită.'],
  })
  return devices.printer.print(page)
}
