import { X509Certificate } from 'node:crypto'

const PEM_BLOCK = /-----BEGIN CERTIFICATE-----[^-]*(?:-----END CERTIFICATE-----)?/g

/**
 * The certificates of a file in PEM or DER, as PEM. `text` is the same file read as text. Undefined if the file is
 * anything else or if one of its certificates is damaged: Node would ignore it without a word.
 */
export function certificatesAsPem(bytes: Buffer, text: string): string | undefined {
  try {
    return (text.match(PEM_BLOCK) ?? [bytes]).map((certificate) => new X509Certificate(certificate).toString()).join('')
  } catch {
    return undefined
  }
}
