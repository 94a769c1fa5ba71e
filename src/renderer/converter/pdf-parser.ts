import { ParseSpeeds, PDFDocument, PDFName, PDFNumber, PDFParser, PDFString, type PDFRef } from '@cantoo/pdf-lib'
import { Refusal } from './refusal'

/** The editor's parser, which also notices a file that stops half-way, and keeps decrypted strings intact. */
class Parser extends PDFParser {
  private trailerAtLastObject?: object

  override parseObject(ref?: PDFRef) {
    if (ref) {
      this.trailerAtLastObject = this.context.trailerInfo
      this.context.pdfFileDetails.prevStartXRef = -1
    }
    return super.parseObject(ref)
  }

  /** The library would write a decrypted string back without escaping it, and one bracket then spoils the file. */
  protected override parseString(ref?: PDFRef) {
    const string = super.parseString(ref)
    if (!ref || !this.context.isDecrypted) return string
    const escaped = string.asString().replace(/[\\()]/g, '\\$&')
    return PDFString.of(escaped.replaceAll('\r', '\\r'))
  }

  /** Every save of a PDF ends with a trailer, so a whole file has one after its last object. */
  private refuseIfCutOff() {
    const { trailerInfo, pdfFileDetails } = this.context
    const hasEnded = trailerInfo !== this.trailerAtLastObject || pdfFileDetails.prevStartXRef >= 0
    if (this.bytes.done() && !(this.trailerAtLastObject && hasEnded)) throw new Refusal('cut-off')
  }

  override parseDocument() {
    return super.parseDocument().finally(() => this.refuseIfCutOff())
  }
}

// `PDFDocument.load` takes no parser, and makes its own with this function.
PDFParser.forBytesWithOptions = (...options) => new Parser(...options)

const LOADING = { password: '', updateMetadata: false, preserveXFA: true, parseSpeed: ParseSpeeds.Fastest }

/**
 * Nothing, if the editor cannot make sense of the file: pdf.js repairs more, but gives only pictures of the pages.
 * A PDF that only forbids copying or printing opens with the empty password, as it does in every reader.
 */
export async function parsePdf(bytes: Uint8Array): Promise<PDFDocument | undefined> {
  try {
    const pdf = await PDFDocument.load(bytes, LOADING)
    // The editor passes over a page that it cannot read.
    const declared = pdf.catalog.Pages().lookup(PDFName.of('Count'), PDFNumber).asNumber()
    return declared > 0 && declared === pdf.getPages().length ? pdf : undefined
  } catch (error) {
    if (error instanceof Refusal) throw error
    // The library has no class for these errors. A PDF locked to a certificate has an "unknown encryption method".
    if (/password|encryption/i.test(String(error))) throw new Refusal('protected')
    return undefined
  }
}
