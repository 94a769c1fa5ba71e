import { fail, type Result } from '../../shared/result'
import type { RenderSlip } from '../papers/slip'
import type { Clock } from '../base/clock'
import type { TerminalConfig } from '../config/schema'
import type { Devices } from '../devices'

interface TestPageParts {
  devices: Devices
  config: TerminalConfig
  clock: Clock
  renderSlip: RenderSlip
}

export async function printTestPage(
  { devices, config, clock, renderSlip }: TestPageParts,
  appVersion: string,
): Promise<Result<null>> {
  if (!devices.printer) return fail({ kind: 'device', problem: 'printer-missing' })
  const slip = {
    office: config.office.name?.ro ?? 'dgitl-kiosk',
    title: 'Pagină de test',
    facts: [
      { label: 'Terminal', value: config.name },
      { label: 'Versiune', value: appVersion },
      { label: 'Tipărită la', value: new Date(clock.epochMs()).toLocaleString('en-GB') },
      { label: 'Diacritice', value: 'ăâîșț ĂÂÎȘȚ' },
    ],
    notes: ['Dacă toate literele se citesc, imprimanta este pregătită.'],
  }
  const job = await renderSlip(slip, config.devices.printer?.paper ?? 'A4')
  return job.ok ? devices.printer.print({ ...job.value, despiteFaults: true }) : job
}
