export const MAX_ATTACHMENT_BYTES = 10 * 1024 * 1024
/** How the names of papers end, for lists of files. What a file really is, only its content says. */
export const PAPER_EXTENSIONS = 'pdf jpg jpeg jpe jfif png gif heic heif hif webp avif tif tiff bmp'.split(' ')
export const MAX_PAGES_PER_ATTACHMENT = 20
export const MAX_SPOKEN_LENGTH = 10_000
