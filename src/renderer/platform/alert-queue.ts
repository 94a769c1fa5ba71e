import { create } from 'zustand'

export interface Alert {
  /** "Atenție" unless given. */
  title?: string
  message: string
  /** Makes it a question: the label of the button that says yes. */
  confirmLabel?: string
  /** The label of the button that closes it, or says no. */
  dismissLabel?: string
  /** It reports a finished job, and so offers to end the visit. Closing it ends a visitor's. */
  endsJob?: boolean
  /** The person has asked to leave, and may walk off without answering. */
  isLeaving?: boolean
}

export const useAlertQueue = create<{ queue: (Alert & { id: number; answer: (confirmed: boolean) => void })[] }>(
  () => ({
    queue: [],
  }),
)

let lastId = 0

/** Shows alerts one after another. Resolves when it is closed: to true if its `confirmLabel` button was pressed. */
export function showAlert(alert: Alert): Promise<boolean> {
  if (useAlertQueue.getState().queue.some(({ message }) => message === alert.message)) return Promise.resolve(false)
  return new Promise((resolve) => {
    const id = ++lastId
    function answer(confirmed: boolean) {
      useAlertQueue.setState(({ queue }) => ({ queue: queue.filter((queued) => queued.id !== id) }))
      resolve(confirmed)
    }
    useAlertQueue.setState(({ queue }) => ({ queue: [...queue, { ...alert, id, answer }] }))
  })
}
