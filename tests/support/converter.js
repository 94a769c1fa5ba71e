// The converter's own code, run in the test's process on Skia's canvas in place of Chromium's. It joins, turns and
// shrinks JPEG, PNG and GIF pictures, and joins PDFs. Other kinds, and drawing a PDF, need the real page.
import { fail, ok } from '../../src/shared/result.ts'

async function provideCanvas() {
  const { Canvas, loadImage } = await import('@napi-rs/canvas')
  globalThis.OffscreenCanvas ??= function (width, height) {
    const canvas = new Canvas(width, height)
    canvas.convertToBlob = async ({ quality }) => new Blob([await canvas.encode('jpeg', 100 * quality)])
    return canvas
  }
  globalThis.createImageBitmap ??= async (blob) =>
    Object.assign(await loadImage(Buffer.from(await blob.arrayBuffer())), { close() {} })
}

export const inProcessConverter = {
  async run(conversion, { signal, onProgress }) {
    const [{ answer }] = await Promise.all([import('../../src/renderer/converter/conversions.ts'), provideCanvas()])
    let result
    await answer(structuredClone(conversion), (message) => {
      if (message.kind === 'progress') onProgress?.(message.pages)
      else result = message.kind === 'done' ? ok(message.output) : fail({ kind: 'file', problem: message.problem })
    })
    return signal?.aborted ? fail('cancelled') : result
  },
}
