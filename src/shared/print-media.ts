/** What a terminal's printer is loaded with: A4 sheets, or a roll 80 or 58 mm wide. */
export const PRINT_MEDIA = ['A4', 'roll-80', 'roll-58'] as const
export type PrintMedium = (typeof PRINT_MEDIA)[number]
