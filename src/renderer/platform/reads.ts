import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { InputOf, OutputOf, ReadName } from '../../shared/contract'
import type { Failure } from '../../shared/result'
import { usePlatform } from './provider'

export class ReadError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind)
  }
}

export type Read<Data> = UseQueryResult<Data, ReadError>

/** Server state for a screen, read again each time the screen opens. Draw it with `<Loaded>`. */
export function useRead<Name extends ReadName>(
  name: Name,
  input: InputOf<Name>,
  options: { enabled?: boolean; refetchInterval?: number; gcTime?: number; staleTime?: number } = {},
): Read<OutputOf<Name>> {
  const { call, queryClient } = usePlatform()
  async function queryFn() {
    const result = await call(name, input)
    if (!result.ok) throw new ReadError(result.failure)
    return result.value
  }
  return useQuery({ queryKey: [name, input], queryFn, ...options }, queryClient)
}
