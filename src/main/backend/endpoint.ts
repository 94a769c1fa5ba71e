import type { Endpoint } from './client'
import type { LoadedConfig } from '../config/load'
import { DEFAULT_TIMEOUT_SECONDS } from '../config/schema'
import type { SandboxAddress } from './embedded-sandbox'

/** Where the backend is and whom to trust on the way; undefined when the terminal has none. */
export function endpointOf({ config, files, problems }: LoadedConfig, sandbox?: SandboxAddress): Endpoint | undefined {
  if (problems.length > 0) return undefined
  if (config.backend === 'sandbox') return sandbox && { url: sandbox.url, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS }

  const { url, issuers, timeoutSeconds, proxy } = config.backend
  let authorities: string[] | undefined
  return {
    url,
    issuers,
    timeoutSeconds,
    proxy,
    // Electron ignores NODE_EXTRA_CA_CERTS, and Node the system's store. Loading them is slow, so it waits for a call.
    get certificateAuthorities() {
      if (!url.startsWith('https:')) return undefined
      const { getCACertificates } = process.getBuiltinModule('node:tls')
      const own = files.certificateAuthority ? [files.certificateAuthority] : []
      return (authorities ??= [...getCACertificates('bundled'), ...getCACertificates('system'), ...own])
    },
  }
}
