import { useMemo } from 'react'
import { qrCodeOf } from '../../shared/qr-code'

/** Black on white in every contrast mode, since not every phone reads the reverse. */
export function QrImage({ text, name, className }: { text: string; name: string; className?: string }) {
  const { viewBox, path } = useMemo(() => qrCodeOf(text), [text])
  return (
    <svg role="img" aria-label={name} className={className} viewBox={viewBox} shapeRendering="crispEdges">
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  )
}
