import { testCards } from 'dgitl-kiosk/testing/sandbox'

/** What a phone does with the link in the QR code. It tells the terminal nothing, not even of a lost connection. */
export async function payOnPhone(link, number = testCards.success) {
  const body = new URLSearchParams({ number, expiry: '12/35', cvv: '123' })
  await fetch(link, { method: 'POST', body, redirect: 'manual', headers: { Connection: 'close' } }).catch(() => {})
}
