// HEIC and AVIF are the same container, which libheif reads. This build decodes only HEIC's pixels.
import createLibheif, { type heif_context, type heif_image_handle } from 'libheif-js/libheif-wasm/libheif.js'
import wasmUrl from 'libheif-js/libheif-wasm/libheif.wasm?url'
import { z } from 'zod'
import type { Drawable, Size } from './canvas'
import { uprightByExif } from './exif'
import { Refusal } from './refusal'

export const libheif = createLibheif({ wasmBinary: await (await fetch(wasmUrl)).arrayBuffer() })

// The library declares this answer as `any`. In its place, it gives an error record when it fails.
export const handleAnswer = z.custom<heif_image_handle & { $$: { ptr: number } }>(
  (answer) => answer instanceof Object && '$$' in answer,
)
export type Handle = z.infer<typeof handleAnswer>

const addressOf = (context: heif_context) => z.object({ $$: z.object({ ptr: z.number() }) }).parse(context).$$.ptr

const NUMBER_BYTES = Int32Array.BYTES_PER_ELEMENT
const MAX_STEPS = 8

/** The numbers that a C function writes to the address that it is given. It answers how many there are. */
export function numbersFrom(most: number, write: (address: number) => number): number[] {
  const address = libheif._malloc(most * NUMBER_BYTES)
  const count = write(address)
  const numbers = [...new Int32Array(z.instanceof(Uint32Array).parse(libheif.HEAPU32).buffer, address, count)]
  libheif._free(address)
  return numbers
}

export function withPhotoIn<Read>(bytes: Uint8Array, read: (photo: Handle, context: heif_context) => Read): Read {
  const context = libheif.heif_context_alloc()
  let photo: Handle | undefined
  try {
    const { code } = libheif.heif_context_read_from_memory(context, bytes)
    if (code !== libheif.heif_error_code.heif_error_Ok) throw new Refusal('cut-off')
    photo = handleAnswer.parse(libheif.heif_js_context_get_primary_image_handle(context))
    return read(photo, context)
  } finally {
    if (photo) libheif.heif_image_handle_release(photo)
    libheif.heif_context_free(context)
  }
}

/** What the file says to do with its pixels before they are shown. */
export interface Framing {
  isOriented: boolean
  /** After turning. */
  uncropped: Size
  /** What is cropped away at the left, top, right and bottom, after turning and mirroring. */
  borders: number[]
}

const boxName = (type: number) => String.fromCharCode(...[24, 16, 8, 0].map((shift) => (type >> shift) & 0xff))

function framingOf(photo: Handle, context: heif_context): Framing {
  const item = [addressOf(context), libheif._heif_image_handle_get_item_id(photo.$$.ptr)] as const
  let width = libheif._heif_image_handle_get_ispe_width(photo.$$.ptr)
  let height = libheif._heif_image_handle_get_ispe_height(photo.$$.ptr)
  let [left, top, right, bottom] = [0, 0, 0, 0]
  let isOriented = false

  for (const step of numbersFrom(MAX_STEPS, (at) =>
    libheif._heif_item_get_transformation_properties(...item, at, MAX_STEPS),
  )) {
    const name = boxName(libheif._heif_item_get_property_type(...item, step))
    isOriented ||= name !== 'clap'
    if (name === 'clap') {
      ;[left = 0, top = 0, right = 0, bottom = 0] = numbersFrom(4, (at) => {
        libheif._heif_item_get_property_transform_crop_borders(
          ...item,
          step,
          width,
          height,
          at,
          at + 4,
          at + 8,
          at + 12,
        )
        return 4
      })
    } else if (name === 'irot') {
      for (let angle = libheif._heif_item_get_property_transform_rotation_ccw(...item, step); angle > 0; angle -= 90) {
        ;[width, height, left, top, right, bottom] = [height, width, top, right, bottom, left]
      }
    } else if (libheif._heif_item_get_property_transform_mirror(...item, step) === 0) [top, bottom] = [bottom, top]
    else [left, right] = [right, left]
  }
  return { isOriented, uncropped: { width, height }, borders: [left, top, right, bottom] }
}

export const framingIn = (bytes: Uint8Array) => withPhotoIn(bytes, framingOf)

/** Phones say twice which way up a photo is, and the decoder has already followed the first. */
export const upright = (bytes: Uint8Array, { isOriented }: Framing, picture: Drawable) =>
  isOriented ? picture : uprightByExif(bytes, picture)
