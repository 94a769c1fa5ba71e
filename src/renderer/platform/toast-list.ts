import { create } from 'zustand'

const MAX_TOASTS = 2

type Tone = 'info' | 'success' | 'warning' | 'error'

export const useToastList = create<{ toasts: { message: string; tone: Tone }[] }>(() => ({ toasts: [] }))

/** A message that is already showing is not shown twice. */
export function toast(message: string, tone: Tone = 'success') {
  useToastList.setState(({ toasts }) => ({
    toasts: toasts.some((shown) => shown.message === message)
      ? toasts
      : [...toasts, { message, tone }].slice(-MAX_TOASTS),
  }))
}

export function dismissToast(message: string) {
  useToastList.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.message !== message) }))
}
