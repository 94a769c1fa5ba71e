import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { InputOf, MethodName, OutputOf } from '../../shared/contract'
import type { Failure } from '../../shared/result'
import { call } from './bridge'

export class ReadError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind)
  }
}

export type Read<Data> = UseQueryResult<Data, ReadError>

// The page has no network of its own, so the browser's idea of "online" means nothing. Main does the retrying.
const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false } },
})

/** Server state for a screen, read again each time the screen opens. Draw it with `<Loaded>`. */
export function useRead<Name extends MethodName>(
  name: Name,
  input: InputOf<Name>,
  options: { enabled?: boolean; refetchInterval?: number; gcTime?: number; staleTime?: number } = {},
): Read<OutputOf<Name>> {
  async function queryFn() {
    const result = await call(name, input)
    if (!result.ok) throw new ReadError(result.failure)
    return result.value
  }
  return useQuery({ queryKey: [name, input], queryFn, ...options }, queryClient)
}

/** After a write: reads again what is on the screen, and drops the rest so that it is never shown out of date. */
export async function refresh(name?: MethodName) {
  const queryKey = name && [name]
  queryClient.removeQueries({ queryKey, type: 'inactive' })
  // A first load that is still under way would be joined, not repeated, and it began before the write.
  await queryClient.cancelQueries({ queryKey })
  await queryClient.invalidateQueries({ queryKey })
}
