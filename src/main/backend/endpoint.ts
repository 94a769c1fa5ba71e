import type { Endpoint } from './client'
import type { LoadedConfig } from '../config/load'
import { DEFAULT_TIMEOUT_SECONDS } from '../config/schema'
import type { SandboxAddress } from './embedded-sandbox'

/** Where the backend is and whom to trust on the way; undefined when the terminal has none. */
export function endpointOf({ config, files, problems }: LoadedConfig, sandbox?: SandboxAddress): Endpoint | undefined {
  if (problems.length > 0) return undefined
  if (config.backend === 'sandbox') return sandbox && { url: sandbox.url, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS }

  const { url, issuers, timeoutSeconds, proxy } = config.backend
  const certificateAuthorities = files.certificateAuthority ? [files.certificateAuthority] : []
  return { url, issuers, timeoutSeconds, proxy, certificateAuthorities }
}
