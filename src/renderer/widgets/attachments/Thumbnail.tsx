import { DocumentRegular } from '@fluentui/react-icons'
import { useEffect, useRef } from 'react'
import styles from './attachments.module.css'

function Picture({ jpeg, alt }: { jpeg: Uint8Array; alt: string }) {
  const image = useRef<HTMLImageElement>(null)
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([new Uint8Array(jpeg)], { type: 'image/jpeg' }))
    image.current?.setAttribute('src', url)
    return () => URL.revokeObjectURL(url)
  }, [jpeg])
  return <img ref={image} alt={alt} draggable={false} />
}

/** It has the same size with or without its picture, so that nothing moves under a finger when that arrives. */
export const Thumbnail = ({ jpeg, alt = '' }: { jpeg: Uint8Array | undefined; alt?: string }) => (
  <span className={styles.thumbnail}>{jpeg ? <Picture jpeg={jpeg} alt={alt} /> : <DocumentRegular />}</span>
)
