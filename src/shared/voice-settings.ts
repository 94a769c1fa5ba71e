/** What a listener can change. The page holds the choice, so each visit starts with the usual values. */
export const VOICE_SETTINGS = {
  volumePercent: { steps: [20, 40, 70, 100, 130, 160, 200], usual: 100 },
  wordsPerMinute: { steps: [100, 125, 150, 180, 220, 270, 330], usual: 150 },
} as const

export type VoiceSetting = keyof typeof VOICE_SETTINGS
export type VoiceSettings = { [Setting in VoiceSetting]: (typeof VOICE_SETTINGS)[Setting]['steps'][number] }

export const USUAL_VOICE: VoiceSettings = {
  volumePercent: VOICE_SETTINGS.volumePercent.usual,
  wordsPerMinute: VOICE_SETTINGS.wordsPerMinute.usual,
}
