// A call to a dead share or stick never returns and cannot be cancelled. It holds one of the four threads that Node has
// for all file and DNS work, and with all four held there is no payment and no log.
import pLimit from 'p-limit'
import { oneAtATime } from './waiting'

const sparedThreads = pLimit(3)

/**
 * Gives the queue for one folder that may hang. Its tasks run one at a time, and each must make one file call at a time.
 * All such queues together leave one thread free.
 */
export function slowFolderQueue() {
  const inTurn = oneAtATime()
  return <T>(task: () => Promise<T>): Promise<T> => inTurn(() => sparedThreads(task))
}
