import { create } from 'zustand'
import type { Preferences } from '../../shared/preferences'
import { setLanguage } from '../i18n'
import { toast } from './toast-list'
import { describeFailure } from './failure-text'
import { call } from './bridge'
import { start } from './start'

export const usePreferences = create<Preferences>(() => start.preferences)

export function changePreferences(changes: Partial<Preferences>) {
  usePreferences.setState(changes)
  if (changes.language) void setLanguage(changes.language)
  void call('terminal.savePreferences', usePreferences.getState()).then((saved) => {
    if (!saved.ok && saved.failure.kind === 'device') toast(describeFailure(saved.failure), 'error')
  })
}
