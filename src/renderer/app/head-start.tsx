// Between pressing sign-in and seeing the sum, only the backend's two answers need to be waited for.
import { lazy, useEffect, useState, type ComponentType } from 'react'
import { usePlatform } from '../platform/provider'

/** Like `lazy`, but once it is preloaded it does not suspend: React keeps any fallback on the screen for 300 ms. */
function preloadable(load: () => Promise<{ default: ComponentType }>) {
  let Loaded: ComponentType = lazy(load)
  function Screen() {
    const [Chosen] = useState(() => Loaded)
    return <Chosen />
  }
  // If this fails, `lazy` tries again and shows the failure.
  const preload = () =>
    load().then(
      (module) => (Loaded = module.default),
      () => undefined,
    )
  return Object.assign(Screen, { preload })
}

export const SignedInLayout = preloadable(() => import('./SignedInLayout'))
export const HomeScreen = preloadable(() => import('../features/home/HomeScreen'))

/** Loads the home screen while the person types, and asks for the sum before that screen is drawn. */
export function useHeadStart() {
  const { call, earlyReads, stores } = usePlatform()
  useEffect(() => {
    const preload = () => void Promise.all([SignedInLayout.preload(), HomeScreen.preload()])
    document.addEventListener('input', preload, { once: true })
    const stopWatching = stores.session.subscribe(({ citizen }, before) => {
      if (citizen && !before.citizen) earlyReads.keep('payments.due', call('payments.due', {}))
    })
    return () => {
      document.removeEventListener('input', preload)
      stopWatching()
    }
  }, [call, earlyReads, stores])
}
