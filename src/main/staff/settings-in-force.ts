import type { StaffOverview } from '../../shared/contract/staff'
import type { LoadedConfig } from '../config/load'

const HIDDEN = '•••'

function shown(key: string, value: unknown) {
  if (key === 'staff.pinHash') return HIDDEN
  // Any address may carry a user and a password, not only the proxy's.
  return (typeof value === 'string' ? value : JSON.stringify(value)).replace(/\/\/[^/\s"]*@/g, `//${HIDDEN}@`)
}

function flatten(key: string, value: unknown): StaffOverview['settings'] {
  if (value === undefined) return []
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [{ key, value: shown(key, value) }]
  return Object.entries(value).flatMap(([name, inner]) => flatten(key ? `${key}.${name}` : name, inner))
}

export const settingsInForce = ({ config, problems }: LoadedConfig) => (problems.length > 0 ? [] : flatten('', config))
