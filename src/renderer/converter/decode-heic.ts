import type { heif_context, heif_image } from 'libheif-js/libheif-wasm/libheif.js'
import { z } from 'zod'
import { drawnFromPixels, fitted, type Drawable } from './canvas'
import { framingIn, handleAnswer, libheif, numbersFrom, upright, withPhotoIn, type Handle } from './heif'
import { Refusal, refuseIfHuge } from './refusal'

const decodeAnswer = z.object({
  image: z.custom<heif_image>(),
  channels: z.tuple([
    z.object({ data: z.instanceof(Uint8Array), stride: z.number(), width: z.number(), height: z.number() }),
  ]),
})

const sizeOf = (handle: Handle) => ({
  width: libheif.heif_image_handle_get_width(handle),
  height: libheif.heif_image_handle_get_height(handle),
})

/** Phones store a small copy beside the photo, which decodes a hundred times faster. */
function smallCopyOf(photo: Handle, context: heif_context): Handle | undefined {
  const [id] = numbersFrom(1, (at) => libheif._heif_image_handle_get_list_of_thumbnail_IDs(photo.$$.ptr, at, 1))
  return id === undefined ? undefined : handleAnswer.parse(libheif.heif_js_context_get_image_handle(context, id))
}

/** libheif applies the file's own cropping, turning and mirroring. */
function draw(handle: Handle, maxPixels: number) {
  refuseIfHuge(sizeOf(handle))
  const { heif_colorspace_RGB: rgb } = libheif.heif_colorspace
  const { heif_chroma_interleaved_RGBA: interleaved } = libheif.heif_chroma
  const decoded = decodeAnswer.safeParse(libheif.heif_js_decode_image2(handle, rgb, interleaved)).data
  if (!decoded) throw new Refusal('cut-off')
  try {
    return drawnFromPixels(decoded.channels[0], fitted(decoded.channels[0], maxPixels))
  } finally {
    libheif.heif_image_release(decoded.image)
  }
}

const drawFile = (bytes: Uint8Array, maxPixels: number) =>
  withPhotoIn(bytes, (photo, context) => {
    const smallCopy = smallCopyOf(photo, context)
    try {
      const isEnough = smallCopy && sizeOf(smallCopy).width * sizeOf(smallCopy).height >= maxPixels
      return draw(isEnough ? smallCopy : photo, maxPixels)
    } finally {
      if (smallCopy) libheif.heif_image_handle_release(smallCopy)
    }
  })

export const pictureInHeic = (bytes: Uint8Array): Drawable =>
  upright(bytes, framingIn(bytes), { draw: (maxPixels) => Promise.try(drawFile, bytes, maxPixels) })
