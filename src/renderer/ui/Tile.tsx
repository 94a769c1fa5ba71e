import { useId, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { classes } from './classes'
import styles from './Tile.module.css'

interface Face {
  title: string
  hint?: string
  icon?: ReactNode
}

type Props = Face & ({ to: string; state?: unknown; onClick?: () => void } | { onClick: () => void })

/** A large choice among `Tiles`: a link or a button. Its name is its title, and the hint describes it. */
export function Tile({ title, hint, icon, ...control }: Props) {
  const hintId = useId()
  const shared = { className: styles.tile, 'aria-describedby': hint && hintId, onClick: control.onClick }
  const face = (
    <>
      {icon}
      <span>
        <strong>{title}</strong>
        {hint && (
          <span id={hintId} aria-hidden>
            {hint}
          </span>
        )}
      </span>
    </>
  )
  return (
    <li>
      {'to' in control ? (
        <Link {...shared} to={control.to} state={control.state} draggable={false}>
          {face}
        </Link>
      ) : (
        <button {...shared} type="button">
          {face}
        </button>
      )}
    </li>
  )
}

interface TilesProps {
  /**
   * `led`: the first stands out, above the others. `large`: two columns or one. `small`: as many as fit.
   * `ranked`: one under another, the best first.
   */
  kind: 'led' | 'large' | 'small' | 'ranked'
  className?: string
  children: ReactNode
}

export function Tiles({ kind, className, children }: TilesProps) {
  const List = kind === 'ranked' ? 'ol' : 'ul'
  return <List className={classes(styles.tiles, styles[kind], className)}>{children}</List>
}
