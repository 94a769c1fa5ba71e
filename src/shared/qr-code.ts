import { encode } from 'uqr'

/** The white margin that readers need, in squares. */
const QUIET_ZONE = 4

/** A QR code for an SVG: its view box, and one path of all its black squares. */
export function qrCodeOf(text: string) {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE })
  const squares = data.flatMap((row, y) => row.map((isBlack, x) => (isBlack ? `M${x} ${y}h1v1h-1z` : '')))
  return { viewBox: `0 0 ${size} ${size}`, path: squares.join('') }
}
