import type { ReactNode } from 'react'
import { QrImage } from '../../ui/QrImage'
import styles from './office.module.css'

/** An address for the person's own phone, beside what it is for. The terminal never opens it. */
export function QrCode({ address, name, children }: { address: string; name: string; children: ReactNode }) {
  return (
    <div className={styles.code}>
      <QrImage text={address} name={name} />
      <p>{children}</p>
    </div>
  )
}
