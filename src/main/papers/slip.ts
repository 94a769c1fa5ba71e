import type { PrinterPaper } from '../../shared/printer-paper'
import type { PrintJob } from '../devices/printer'
import type { Slip } from './slip-layout'

export type { Slip }

/** A slip as a PDF for the given paper. The PDF library and the fonts load at first use. */
export async function renderSlip(slip: Slip, paper: PrinterPaper = 'A4'): Promise<PrintJob> {
  const { drawSlip } = await import('./slip-pdf')
  return drawSlip(slip, paper)
}
