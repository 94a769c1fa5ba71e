import { Button, type ButtonProps } from '@fluentui/react-components'
import type { ReactNode } from 'react'
import { useHref, useLinkClickHandler } from 'react-router-dom'

interface Props extends Pick<ButtonProps, 'appearance' | 'icon' | 'className' | 'aria-label'> {
  to: string
  /** What was typed, for the next screen to start from. */
  state?: unknown
  children: ReactNode
}

/** A link to a route, as large as a button. */
export function LinkButton({ to, state, ...rest }: Props) {
  return <Button as="a" href={useHref(to)} onClick={useLinkClickHandler(to, { state })} draggable={false} {...rest} />
}
