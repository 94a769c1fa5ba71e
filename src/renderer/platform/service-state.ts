import { create } from 'zustand'
import type { ServiceState } from '../../shared/contract/terminal'
import { bridge } from './bridge'
import { start } from './start'

export const useServiceState = create<ServiceState>(() => start.service)

bridge.on('terminal.serviceChanged', (state) => useServiceState.setState(state, true))
