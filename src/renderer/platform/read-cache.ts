import { QueryClient } from '@tanstack/react-query'
import type { MethodName, OutputOf } from '../../shared/contract'
import type { Invalidated } from '../../shared/contract/invalidates'
import type { Result } from '../../shared/result'

/** Long enough for a screen to be drawn, and too short for the answer to grow old. */
const EARLY_READ_KEPT_MS = 3000

type Answers = { [Name in MethodName]: Promise<Result<OutputOf<Name>>> }

export function createReadCache() {
  // The page has no network of its own, so the browser's idea of "online" means nothing. Main does the retrying.
  const queryClient = new QueryClient({
    defaultOptions: { queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false } },
  })

  let early: Partial<Answers> = {}

  /** Reads that are started before the screen that needs them is drawn. They take no input. */
  const earlyReads = {
    keep<Name extends MethodName>(name: Name, answer: Answers[Name]) {
      early[name] = answer
      setTimeout(() => delete early[name], EARLY_READ_KEPT_MS)
    },
    take<Name extends MethodName>(name: Name): Answers[Name] | undefined {
      const answer = early[name]
      delete early[name]
      return answer
    },
  }

  async function readAgain(name?: MethodName) {
    early = {}
    const queryKey = name && [name]
    queryClient.removeQueries({ queryKey, type: 'inactive' })
    // A first load that is still under way would be joined, not repeated, and it began before the write.
    await queryClient.cancelQueries({ queryKey })
    await queryClient.invalidateQueries({ queryKey })
  }

  /** Reads again what is on the screen, and drops the rest so that it is never shown out of date. */
  function refresh(reads: Invalidated) {
    if (reads === 'everything') void readAgain()
    else for (const name of reads) void readAgain(name)
  }

  return { queryClient, refresh, earlyReads }
}
