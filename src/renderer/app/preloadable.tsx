import { lazy, useState, type ComponentType } from 'react'

/** Like `lazy`, but once it is preloaded it does not suspend: React keeps any fallback on the screen for 300 ms. */
export function preloadable(load: () => Promise<{ default: ComponentType }>) {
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
