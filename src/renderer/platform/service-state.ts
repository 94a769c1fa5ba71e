import { useStore } from 'zustand'
import { usePlatform } from './provider'

export const useServiceState = () => useStore(usePlatform().stores.service)
