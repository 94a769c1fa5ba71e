import { create } from 'zustand'

export type HelpDialog = 'faq' | 'support'

/** Any screen may ask for one of the help dialogs; `app/HelpHost` draws it. */
export const useHelpDialog = create<{ open?: HelpDialog }>(() => ({}))

export const openHelp = (dialog: HelpDialog) => useHelpDialog.setState({ open: dialog })
export const closeHelp = () => useHelpDialog.setState({ open: undefined })
