import { useEffect } from 'react'
import { useFormContext } from 'react-hook-form'

/** The dotted names of the fields that their own check refused. An error that a screen has set has no such type. */
function refusedNames(errors: object, prefix = ''): string[] {
  return Object.entries(errors).flatMap(([key, error]: [string, unknown]) => {
    if (typeof error !== 'object' || error === null) return []
    if (!('ref' in error)) return refusedNames(error, `${prefix}${key}.`)
    return 'type' in error && error.type === 'validate' ? [prefix + key] : []
  })
}

/**
 * Checks the refused fields again after any answer changes. The cause of an error may lie in another field, as a
 * period's start does for its end, or go with a row that is removed.
 */
export function MendErrors() {
  const { subscribe, trigger } = useFormContext()
  useEffect(() => {
    let timer: number | undefined
    // One by one, because given a list, the form draws every field again.
    const checkAgain = (names: string[]) => names.forEach((name) => void trigger(name))
    const stop = subscribe({
      formState: { values: true },
      callback({ errors = {} }) {
        const names = refusedNames(errors)
        clearTimeout(timer)
        // By then the fields that the change removes have left the page.
        if (names.length > 0) timer = window.setTimeout(() => checkAgain(names))
      },
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [subscribe, trigger])
  return null
}
