import {
  DocumentAddRegular,
  DocumentBulletListRegular,
  HomeRegular,
  PaymentRegular,
  SettingsRegular,
} from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { NavLink } from 'react-router-dom'
import { paths } from '../app/paths'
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

/** `open` matters only in a narrow window, where the menu is folded away. */
export function Sidebar({ open, onChoose }: { open: boolean; onChoose: () => void }) {
  const { t } = useTranslation()
  return (
    <nav className={classes(styles.sidebar, open && styles.open)} aria-label={t('shell.menu.label')}>
      <ScrollArea>
        <ul>
          {ENTRIES.map(([name, Icon]) => (
            <li key={name}>
              <NavLink to={paths[name]} onClick={onChoose} draggable={false}>
                <Icon />
                {t(`shell.menu.${name}`)}
              </NavLink>
            </li>
          ))}
        </ul>
      </ScrollArea>
    </nav>
  )
}
