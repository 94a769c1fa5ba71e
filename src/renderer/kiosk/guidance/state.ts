import { create } from 'zustand'
import { VOICE_SETTINGS, type VoiceSetting } from '../../../shared/voice-settings'
import { useVoiceSettings } from '../speech/voice'
import { isIn, type Item } from './items'

/** The mode's own dialogs. */
export type Asking =
  | { kind: 'output'; wasUnplugged?: boolean }
  | { kind: 'darken' }
  | { kind: 'menu' }
  | { kind: 'help' }
  | { kind: 'options'; list: HTMLSelectElement }

interface State {
  /** The item that a double tap or Enter presses. */
  cursor?: Item
  asking?: Asking
  /** Where the sound goes. It is known from the jack, or because the person has said so. */
  output?: 'headphones' | 'loudspeaker'
  /** Undefined until the person has been asked. */
  isDark?: boolean
  /** What the menu has asked to be done once it has closed. */
  afterMenu?: 'repeat' | 'spell' | 'top'
  /** Which of the two the instructions are about. */
  usesKeys: boolean
}

export const useGuidance = create<State>(() => ({ usesKeys: false }))

export const ask = (asking: Asking | undefined) => useGuidance.setState({ asking })

export function chooseOutput(output: State['output']) {
  useGuidance.setState(({ isDark }) => ({ output, asking: isDark === undefined ? { kind: 'darken' } : undefined }))
}

/**
 * No rule can tell a name from any other word. So until it is settled where the sound goes, nothing is said but the
 * parts of the page that hold nobody's details.
 */
const IMPERSONAL = '[role$="dialog"]:has([data-impersonal]), [data-access-bar]'

export const mayHear = (item: Item) => useGuidance.getState().output !== undefined || isIn(item, IMPERSONAL)

/** Counted from 1. */
export function levelOf(setting: VoiceSetting, value: number) {
  const steps: readonly number[] = VOICE_SETTINGS[setting].steps
  return { level: steps.indexOf(value) + 1, levels: steps.length }
}

/** With `goesRound`, the step after the highest is the lowest, for a keypad that has one key for the volume. */
export function adjust(setting: VoiceSetting, by: 1 | -1, goesRound = false) {
  const { steps } = VOICE_SETTINGS[setting]
  const value = useVoiceSettings.getState()[setting]
  const next = steps[levelOf(setting, value).level - 1 + by] ?? (goesRound ? steps[0] : value)
  useVoiceSettings.setState({ [setting]: next })
}
