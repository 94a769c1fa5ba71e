/** The backend's limit. A larger file is made smaller, if it is within the next two limits. */
export const MAX_ATTACHMENT_BYTES = 10 * 1024 * 1024
export const MAX_PAPER_BYTES = 100 * 1024 * 1024
/** The cameras sold as 200 megapixels stay just under this. */
export const MAX_PICTURE_PIXELS = 200_000_000
/**
 * The extensions used to filter lists of files. A file's real type is decided by its content.
 * Signed envelopes are listed so that whoever brings one is told how to hand it in.
 */
export const PAPER_EXTENSIONS = 'pdf jpg jpeg jpe jfif png gif heic heif hif webp avif tif tiff bmp p7s p7m'.split(' ')
export const MAX_PAGES_PER_ATTACHMENT = 100
export const MAX_SPOKEN_LENGTH = 10_000
/** How long after a password reset one tap signs the person in. It is short, since a later tap may be a stranger's. */
export const SIGN_IN_AFTER_RECOVERY_MS = 10_000
