import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { asBuiltIn, catalogueOf, type FormId } from '../../shared/forms/catalogue'
import { useOffice } from './office'
import { usePreferences } from './preferences'
import { useSession } from './session'

/** The forms on offer to whoever is signed in, or to anyone, and the words for each. */
export function useCatalogue() {
  const { t } = useTranslation()
  const language = usePreferences((preferences) => preferences.language)
  const taxpayer = useSession(({ citizen }) => citizen?.kind)
  const changes = useOffice().forms
  const forms = useMemo(() => catalogueOf(changes, taxpayer), [changes, taxpayer])
  const own = (id: FormId) => changes.find((change) => change.id === id)

  function ours(words: 'titles' | 'when', id: FormId) {
    const builtIn = asBuiltIn(id)
    return builtIn && t(`forms.${words}.form${builtIn}`)
  }

  return {
    forms,
    offers: (id: FormId) => forms.some((form) => form.id === id),
    titleOf: (id: FormId) => own(id)?.title?.[language] ?? ours('titles', id) ?? String(id),
    /** When the form is the right one. */
    whenOf: (id: FormId) => own(id)?.when?.[language] ?? ours('when', id),
  }
}
