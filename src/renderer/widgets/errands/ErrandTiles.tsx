import type { ReactNode } from 'react'
import type { Errand } from '../../../shared/guide'
import { paths } from '../../platform/paths'
import { Tile, Tiles } from '../../ui/Tile'
import { Loaded } from '../Loaded'
import { ERRAND_ICONS } from './icons'
import { useErrands, useSay } from './use-guide'

export function ErrandTile({ errand: { id, icon, title }, hint }: { errand: Errand; hint?: string }) {
  const say = useSay()
  return <Tile to={paths.errand(id)} icon={ERRAND_ICONS[icon]} title={say(title)} hint={hint} />
}

/** Every errand, then `children`. Where they share the page with other things they are `small`, and have only their titles. */
export function ErrandTiles({ kind, children }: { kind: 'large' | 'small'; children?: ReactNode }) {
  const say = useSay()
  return (
    <Loaded read={useErrands()}>
      {(errands) => (
        <Tiles kind={kind}>
          {errands.map((errand) => (
            <ErrandTile key={errand.id} errand={errand} hint={kind === 'large' ? say(errand.summary) : undefined} />
          ))}
          {children}
        </Tiles>
      )}
    </Loaded>
  )
}
