// The legacy build brings its own copies of the newest JavaScript methods, which Electron 41 lacks.
import { getDocument, GlobalWorkerOptions, PasswordException, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs'
import type { PDFDocumentProxy } from 'pdfjs-dist'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url'

GlobalWorkerOptions.workerSrc = workerUrl

const BUNDLED_URLS = import.meta.glob<string>(
  [
    '../../../../node_modules/pdfjs-dist/standard_fonts/{Liberation*.ttf,FoxitSymbol.pfb,FoxitDingbats.pfb}',
    '../../../../node_modules/@expo-google-fonts/{tinos,cousine}/*/*.ttf',
    '../../../../node_modules/pdfjs-dist/wasm/{jbig2,openjpeg}.wasm',
  ],
  { query: '?url', import: 'default', eager: true, exhaustive: true },
)

/** pdf.js's own fonts for Times and Courier have no ă, ș or ț. Tinos and Cousine have them, and the same widths. */
const REPLACED_FONTS: Record<string, string> = {
  'FoxitSerif.pfb': 'Tinos_400Regular.ttf',
  'FoxitSerifItalic.pfb': 'Tinos_400Regular_Italic.ttf',
  'FoxitSerifBold.pfb': 'Tinos_700Bold.ttf',
  'FoxitSerifBoldItalic.pfb': 'Tinos_700Bold_Italic.ttf',
  'FoxitFixed.pfb': 'Cousine_400Regular.ttf',
  'FoxitFixedItalic.pfb': 'Cousine_400Regular_Italic.ttf',
  'FoxitFixedBold.pfb': 'Cousine_700Bold.ttf',
  'FoxitFixedBoldItalic.pfb': 'Cousine_700Bold_Italic.ttf',
}

/** Gives pdf.js its standard fonts and image decoders, whose names the bundler has changed. */
class BundledData {
  async fetch({ filename }: { filename: string }) {
    const bundled = REPLACED_FONTS[filename] ?? filename
    const url = Object.entries(BUNDLED_URLS).find(([path]) => path.endsWith(`/${bundled}`))?.[1]
    if (!url) throw new Error(`${filename} is not bundled`)
    return (await fetch(url)).bytes()
  }
}

/** The bytes move to pdf.js's worker. Only drawing is used, so scripts, links and form fields do nothing. */
export const openPdf = (bytes: Uint8Array) =>
  getDocument({
    data: bytes,
    BinaryDataFactory: BundledData,
    useWorkerFetch: false,
    useSystemFonts: false,
    // Its warnings quote the document.
    verbosity: VerbosityLevel.ERRORS,
  })

/** A form that has no ordinary fields. Its pages usually hold only a notice, which Adobe's programs replace. */
export async function isXfaForm(pdf: PDFDocumentProxy) {
  const { info } = await pdf.getMetadata()
  const has = (key: string) => Reflect.get(info, key) === true
  return has('IsXFAPresent') && !has('IsAcroFormPresent')
}

export const needsPassword = (error: unknown) => error instanceof PasswordException
