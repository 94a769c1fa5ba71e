import { X509Certificate } from 'node:crypto'

const PEM_BLOCK = /-----BEGIN CERTIFICATE-----[^-]*(?:-----END CERTIFICATE-----)?/g

/** Throws if one of them is damaged. */
export const readCertificates = (pem: string) => (pem.match(PEM_BLOCK) ?? []).map((one) => new X509Certificate(one))

/**
 * The certificates of a file in PEM or DER, as PEM. `text` is the same file read as text. Undefined if the file is
 * anything else or if one of its certificates is damaged: Node would ignore it without a word.
 */
export function certificatesAsPem(bytes: Buffer, text: string): string | undefined {
  try {
    return readCertificates(text).join('') || new X509Certificate(bytes).toString()
  } catch {
    return undefined
  }
}
