import createLibheif, {
  type heif_context,
  type heif_image,
  type heif_image_handle,
} from 'libheif-js/libheif-wasm/libheif.js'
import wasmUrl from 'libheif-js/libheif-wasm/libheif.wasm?url'
import { z } from 'zod'
import { drawnFromPixels, fitted, type Drawable } from './canvas'
import { Refusal, refuseIfHuge } from './refusal'

const libheif = createLibheif({ wasmBinary: await (await fetch(wasmUrl)).arrayBuffer() })

// The library declares these answers as `any`. In place of each, it gives an error record when it fails.
const handleAnswer = z.custom<heif_image_handle & { $$: { ptr: number } }>(
  (answer) => answer instanceof Object && '$$' in answer,
)
const decodeAnswer = z.object({
  image: z.custom<heif_image>(),
  channels: z.tuple([
    z.object({ data: z.instanceof(Uint8Array), stride: z.number(), width: z.number(), height: z.number() }),
  ]),
})
type Handle = z.infer<typeof handleAnswer>

const sizeOf = (handle: Handle) => ({
  width: libheif.heif_image_handle_get_width(handle),
  height: libheif.heif_image_handle_get_height(handle),
})

/** Phones store a small copy beside the photo, which decodes a hundred times faster. */
function smallCopyOf(context: heif_context, photo: Handle): Handle | undefined {
  const idAt = libheif._malloc(Uint32Array.BYTES_PER_ELEMENT)
  const found = libheif._heif_image_handle_get_list_of_thumbnail_IDs(photo.$$.ptr, idAt, 1)
  const id = z.instanceof(Uint32Array).parse(libheif.HEAPU32)[idAt / Uint32Array.BYTES_PER_ELEMENT]
  libheif._free(idAt)
  return found > 0 && id !== undefined
    ? handleAnswer.parse(libheif.heif_js_context_get_image_handle(context, id))
    : undefined
}

/** libheif applies the file's own turning and mirroring. */
function draw(handle: Handle, maxPixels: number) {
  refuseIfHuge(sizeOf(handle))
  const { heif_colorspace_RGB: rgb } = libheif.heif_colorspace
  const { heif_chroma_interleaved_RGBA: interleaved } = libheif.heif_chroma
  const { image, channels } = decodeAnswer.parse(libheif.heif_js_decode_image2(handle, rgb, interleaved))
  try {
    return drawnFromPixels(channels[0], fitted(channels[0], maxPixels))
  } finally {
    libheif.heif_image_release(image)
  }
}

function drawFile(bytes: Uint8Array, maxPixels: number) {
  const context = libheif.heif_context_alloc()
  const handles: Handle[] = []
  try {
    const { code } = libheif.heif_context_read_from_memory(context, bytes)
    if (code !== libheif.heif_error_code.heif_error_Ok) throw new Refusal('unreadable')
    const photo = handleAnswer.parse(libheif.heif_js_context_get_primary_image_handle(context))
    const smallCopy = smallCopyOf(context, photo)
    handles.push(photo, ...(smallCopy ? [smallCopy] : []))
    const isEnough = (handle: Handle) => sizeOf(handle).width * sizeOf(handle).height >= maxPixels
    return draw(smallCopy && isEnough(smallCopy) ? smallCopy : photo, maxPixels)
  } finally {
    for (const handle of handles) libheif.heif_image_handle_release(handle)
    libheif.heif_context_free(context)
  }
}

export const pictureInHeic = (bytes: Uint8Array): Drawable => ({
  draw: (maxPixels) => Promise.try(drawFile, bytes, maxPixels),
})
