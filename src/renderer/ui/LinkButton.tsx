import { Button, type ButtonProps } from '@fluentui/react-components'
import type { MouseEvent, ReactNode } from 'react'
import { useHref, useLinkClickHandler } from 'react-router-dom'

interface Props extends Pick<ButtonProps, 'appearance' | 'icon' | 'className' | 'aria-label'> {
  to: string
  /** What was typed, for the next screen to start from. */
  state?: unknown
  /** Runs just before the link is followed. */
  onClick?: () => void
  children: ReactNode
}

/** A link to a route, as large as a button. */
export function LinkButton({ to, state, onClick, ...rest }: Props) {
  const follow = useLinkClickHandler(to, { state })
  function press(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.()
    follow(event)
  }
  return <Button as="a" href={useHref(to)} onClick={press} draggable={false} {...rest} />
}
