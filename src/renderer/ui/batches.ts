import { useState } from 'react'

/** The start of a long list. `showMore` adds a batch to it, and is undefined once the whole list is shown. */
export function useBatches<Item>(items: readonly Item[], batchSize: number) {
  const [count, setCount] = useState(batchSize)
  return {
    shown: items.slice(0, count),
    showMore: count < items.length ? () => setCount(count + batchSize) : undefined,
  }
}
