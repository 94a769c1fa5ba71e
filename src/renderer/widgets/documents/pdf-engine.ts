// The legacy build brings its own copies of the newest JavaScript methods, which Electron 41 lacks.
import { getDocument, GlobalWorkerOptions, PasswordException, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url'

GlobalWorkerOptions.workerSrc = workerUrl

const BUNDLED_URLS = import.meta.glob<string>(
  [
    '../../../../node_modules/pdfjs-dist/standard_fonts/*.{pfb,ttf}',
    '../../../../node_modules/pdfjs-dist/wasm/{jbig2,openjpeg}.wasm',
  ],
  { query: '?url', import: 'default', eager: true, exhaustive: true },
)

/** Gives pdf.js its standard fonts and image decoders, whose names the bundler has changed. */
class BundledData {
  async fetch({ filename }: { filename: string }) {
    const url = Object.entries(BUNDLED_URLS).find(([path]) => path.endsWith(`/${filename}`))?.[1]
    if (!url) throw new Error(`${filename} is not bundled`)
    return (await fetch(url)).bytes()
  }
}

/** Takes the bytes over. Only drawing is used: no scripts, links or form fields ever come alive. */
export const openPdf = (bytes: Uint8Array) =>
  getDocument({
    data: bytes,
    BinaryDataFactory: BundledData,
    useWorkerFetch: false,
    useSystemFonts: false,
    // Its warnings quote the document.
    verbosity: VerbosityLevel.ERRORS,
  })

export const needsPassword = (error: unknown) => error instanceof PasswordException
