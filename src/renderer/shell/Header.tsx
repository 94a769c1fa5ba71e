import type { ReactNode } from 'react'
import icon from '../../../resources/icon.svg'
import { usePlatform } from '../platform/provider'
import { classes } from '../ui/classes'
import { useLogoTaps } from '../kiosk/staff-gesture'
import { useOfficeName } from '../platform/office'
import styles from './shell.module.css'

interface Props {
  /** Whose account is open. */
  account?: string
  before?: ReactNode
  children?: ReactNode
}

export function Header({ account, before, children }: Props) {
  const { terminal } = usePlatform()
  const countLogoTap = useLogoTaps()
  const office = useOfficeName()
  return (
    <header className={classes(styles.header, account && styles.withAccount)}>
      {before}
      <span className={classes(styles.logo, terminal.logoUrl !== null && styles.crest)} onPointerUp={countLogoTap}>
        <img src={terminal.logoUrl ?? icon} alt="" draggable={false} />
      </span>
      <div className={styles.identity}>
        {account && <span>{office}</span>}
        <strong>{account ?? office}</strong>
      </div>
      {children}
    </header>
  )
}
