import type { PrintMedium } from '../../shared/print-media'
import type { PrintJob } from '../devices/printer'
import type { Slip } from './slip-layout'

export type { Slip }

/** A slip as a PDF for the given medium. The PDF library and the fonts load at first use. */
export async function renderSlip(slip: Slip, medium: PrintMedium = 'A4'): Promise<PrintJob> {
  const { drawSlip } = await import('./slip-pdf')
  return drawSlip(slip, medium)
}
