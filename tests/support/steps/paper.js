// A terminal with devices, and the steps that use them.
import { accounts, usbPort } from 'dgitl-kiosk/testing'
import { expect } from 'playwright/test'
import { startScanner } from '../scanner.js'

export const FAKE_CAMERA = '--use-fake-device-for-media-stream'

/** A locked kiosk with a scanner, a camera and a USB port: `launch(config, options)`. */
export function equippedKiosk(folder) {
  const scanner = startScanner(folder)
  const port = usbPort(folder)
  const devices = {
    scanner: { device: scanner.device, resolutionDpi: 75 },
    camera: true,
    usb: port.config,
  }
  const options = { env: scanner.env, args: [FAKE_CAMERA] }
  return { scanner, port, config: { locked: true, devices }, options }
}

/** Presses a source's button in the attachment field called `label`, on a locked terminal. */
export const openSource = (kiosk, label, source) =>
  kiosk.page.getByRole('group', { name: label }).getByRole('button', { name: source }).click()

export async function dismissAlert(kiosk, text, button = 'Închide') {
  const alert = kiosk.page.getByRole('alertdialog')
  await expect(alert).toContainText(text)
  await alert.getByRole('button', { name: button, exact: true }).click()
}

/** Opens a resolved request of the signed-in debtor. The function it gives opens its document, served as `bytes`. */
export async function requestWithDocument(kiosk, sandbox) {
  const { ids } = await sandbox.addRequests(accounts.debtor, 4)
  await kiosk.goTo(`dgitl-view-solicitare/${ids.at(-1)}`)
  return async (bytes) => {
    const body = { status_code: 200, data: bytes.toString('base64') }
    await sandbox.fault({ path: '/api/dgitl/document/', kind: 'reply', body, times: 1 })
    await kiosk.page.getByRole('button', { name: /^Deschide Răspuns/ }).click()
  }
}
