import { chooseDestination } from '../../platform/destination'
import { dropDraft } from '../../platform/drafts'
import { usePlatform } from '../../platform/provider'
import { Stack } from '../../ui/layout'
import { Tile, Tiles } from '../../ui/Tile'
import type { TileFace } from '../../widgets/office/resting-tiles'
import { SearchTile } from '../../widgets/search/SearchTile'
import styles from './sign-in.module.css'

/** The latest choice wins, so a tile takes back "I already have a code". */
function chooseJob(path: string) {
  dropDraft('holdsCode')
  chooseDestination(path)
}

export function Jobs({ tiles }: { tiles: TileFace[] }) {
  const { mode } = usePlatform().terminal
  return (
    <Stack className={styles.jobs}>
      <Tiles kind="led" className={styles.mainJobs}>
        {tiles.map(({ path, needsAccount, ...face }) =>
          needsAccount ? (
            <Tile key={path} {...face} onClick={() => chooseJob(path)} />
          ) : (
            <Tile key={path} {...face} to={path} />
          ),
        )}
      </Tiles>
      {/* A clerk knows the way, and has the same search box in the guide. */}
      {mode === 'kiosk' && (
        <Tiles kind="ranked">
          <SearchTile />
        </Tiles>
      )}
    </Stack>
  )
}
