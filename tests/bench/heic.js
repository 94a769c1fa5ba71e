import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { asHeic, picture } from '../support/papers.js'
import { launchProbedKiosk } from '../support/probed-app.js'
import { mediansInTurns } from './statistics.js'

/** Longer than the converter's process is kept, so that every round pays for starting it, as a citizen does. */
const UNTIL_CONVERTER_CLOSED_MS = 4000

export async function heic(bench) {
  // The grain makes it about as large as a phone's photo.
  const photo = await asHeic(await picture('jpg', { width: 4032, height: 3024, grain: 9, options: '-quality 95' }))
  const path = join(bench.folder, 'photo.heic')
  writeFileSync(path, photo)
  function heifConvertMs() {
    const startedAtMs = performance.now()
    execFileSync('heif-convert', [path, join(bench.folder, 'photo.jpg')])
    return performance.now() - startedAtMs
  }

  const kiosk = await launchProbedKiosk(bench)
  try {
    await kiosk.inPage((base64) => void (window.photo = Uint8Array.fromBase64(base64)), photo.toString('base64'))
    const attachMs = () =>
      kiosk.inPage(async () => {
        const startedAtMs = performance.now()
        const { failure } = await window.dgitl['attachments.upload']({ name: 'photo.heic', bytes: window.photo })
        if (failure) throw new Error(JSON.stringify(failure))
        return performance.now() - startedAtMs
      })
    const medians = await mediansInTurns(7, attachMs, () => pause(UNTIL_CONVERTER_CLOSED_MS).then(heifConvertMs))
    const what = `12 MP HEIC of ${(photo.length / 2 ** 20).toFixed(1)} MB attached / heif-convert`
    return [{ what, unit: 'ms', target: 3, ...medians }]
  } finally {
    await kiosk.close()
  }
}
