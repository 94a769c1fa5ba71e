import { create } from 'zustand'

interface ModalStack {
  /** Where dialogs are drawn. */
  layer: HTMLElement | null
  /** Open dialogs, the top one last. */
  open: { id: string; urgent: boolean }[]
}

export const useModalStack = create<ModalStack>(() => ({ layer: null, open: [] }))

export const useIsModalOpen = () => useModalStack(({ open }) => open.length > 0)

/** An urgent dialog stays above those that open later. Returns the function that takes the dialog off again. */
export function pushModal(id: string, urgent: boolean) {
  useModalStack.setState(({ open }) => ({
    open: [...open, { id, urgent }].sort((a, b) => Number(a.urgent) - Number(b.urgent)),
  }))
  return () => useModalStack.setState(({ open }) => ({ open: open.filter((modal) => modal.id !== id) }))
}
