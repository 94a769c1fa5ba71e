import {
  DocumentAddRegular,
  DocumentBulletListRegular,
  HomeRegular,
  PaymentRegular,
  SettingsRegular,
} from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { paths } from '../platform/paths'
import { classes } from '../ui/classes'
import { ScrollArea } from '../ui/ScrollArea'
import styles from './shell.module.css'

const ENTRIES = [
  ['home', HomeRegular],
  ['catalogue', DocumentAddRegular],
  ['requests', DocumentBulletListRegular],
  ['payments', PaymentRegular],
  ['settings', SettingsRegular],
] as const

type Entry = (typeof ENTRIES)[number][0]

/** Screens that belong to an entry, though their paths do not say so. */
const ALSO_UNDER: Partial<Record<Entry, string>> = { catalogue: paths.certificate, requests: paths.request('') }

const isUnder = (entry: Entry, pathname: string) =>
  [paths[entry], ALSO_UNDER[entry]].some((start) => start && pathname.startsWith(start))

/** `open` matters only in a narrow window, where the menu is folded away. */
export function Sidebar({ open, onChoose }: { open: boolean; onChoose: () => void }) {
  const { t } = useTranslation()
  const { pathname } = useLocation()
  return (
    <nav className={classes(styles.sidebar, open && styles.open)} aria-label={t('shell.menu.label')}>
      <ScrollArea>
        <ul>
          {ENTRIES.map(([name, Icon]) => (
            <li key={name}>
              <Link
                to={paths[name]}
                aria-current={isUnder(name, pathname) ? 'page' : undefined}
                onClick={onChoose}
                draggable={false}
              >
                <Icon />
                {t(`shell.menu.${name}`)}
              </Link>
            </li>
          ))}
        </ul>
      </ScrollArea>
    </nav>
  )
}
