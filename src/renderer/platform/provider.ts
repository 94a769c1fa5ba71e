import { createContext, use } from 'react'
import type { Platform } from './platform'

export const PlatformContext = createContext<Platform | null>(null)

/** A screen's one way to main. */
export function usePlatform(): Platform {
  const platform = use(PlatformContext)
  if (!platform) throw new Error('A screen was drawn outside the platform’s provider')
  return platform
}
