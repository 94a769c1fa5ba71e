import { QueryClient } from '@tanstack/react-query'
import type { ReadName } from '../../shared/contract'
import type { Stale } from '../../shared/contract/method'

export function createReadCache() {
  // The page has no network of its own, so the browser's idea of "online" means nothing. Main does the retrying.
  const queryClient = new QueryClient({
    defaultOptions: { queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false } },
  })

  async function readAgain(name?: ReadName) {
    const queryKey = name && [name]
    queryClient.removeQueries({ queryKey, type: 'inactive' })
    // A first load that is still under way would be joined, not repeated, and it began before the write.
    await queryClient.cancelQueries({ queryKey })
    await queryClient.invalidateQueries({ queryKey })
  }

  /** Reads again what is on the screen, and drops the rest so that it is never shown out of date. */
  function refresh(reads: Stale<ReadName>) {
    if (reads === 'everything') void readAgain()
    else for (const name of reads) void readAgain(name)
  }

  return { queryClient, refresh }
}
