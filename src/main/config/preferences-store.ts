import { z } from 'zod'
import { preferences } from '../../shared/contract/terminal'
import type { Preferences } from '../../shared/preferences'
import { done, fail, type Result } from '../../shared/result'
import type { TerminalConfig } from './schema'
import type { StoredFile } from '../base/stored-file'

const FORMAT_VERSION = 1
const stored = z.object({ version: z.literal(FORMAT_VERSION), preferences: preferences.partial() })

export interface PreferencesStore {
  load(): Promise<Preferences>
  save(chosen: Preferences): Promise<Result<null>>
}

/** A counter keeps the clerk's choices. A kiosk keeps none: every visit starts from the terminal's defaults. */
export function createPreferencesStore(config: TerminalConfig, file: StoredFile): PreferencesStore {
  const defaults: Preferences = {
    language: config.language,
    largeTouch: config.largeTouch,
    headerScheme: 'default',
    sidebarScheme: 'default',
    fixedFooter: false,
    textSizePercent: 100,
    contrast: 'normal',
    reach: false,
    speech: false,
  }
  if (config.mode === 'kiosk') return { load: () => Promise.resolve(defaults), save: () => Promise.resolve(done) }
  return {
    load: async () => ({ ...defaults, ...stored.safeParse(await file.read()).data?.preferences }),
    save: (chosen) =>
      file.write({ version: FORMAT_VERSION, preferences: chosen }).then(
        () => done,
        () => fail({ kind: 'device', problem: 'disk-full' }),
      ),
  }
}
