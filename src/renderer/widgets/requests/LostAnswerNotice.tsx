import { useEffect, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { paths } from '../../platform/paths'
import { Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import type { LostAnswer } from './send-once'

interface Props {
  lost: LostAnswer
  of: 'request' | 'reply'
  /** More buttons. */
  children?: ReactNode
}

function findingOf(lost: LostAnswer) {
  if (lost.kind === 'unconfirmed') return lost.mayStillArrive ? 'notYet' : 'unknown'
  return lost.kind === 'not-recorded' ? 'absent' : 'filed'
}

/** Says what is known of something that was sent and got no clear answer. */
export function LostAnswerNotice({ lost, of, children }: Props) {
  const { t } = useTranslation()
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'center' }), [lost])
  const finding = findingOf(lost)
  const number = lost.kind === 'already-filed' ? lost.number : undefined
  const message = lost.kind === 'already-filed' ? undefined : lost.messages?.at(-1)
  return (
    <div ref={frame} role="alert">
      <Notice
        tone="warning"
        title={number ? t('requests.lost.filedAs', { number }) : t(`requests.lost.${of}.${finding}`)}
      >
        <p>{t(`requests.lost.advice.${finding}`)}</p>
        {message && <p>{t('failures.serverSaid', { message })}</p>}
        {of === 'request' && (
          <Row>
            <LinkButton to={paths.requests}>{t('requests.lost.checkList')}</LinkButton>
            {children}
          </Row>
        )}
      </Notice>
    </div>
  )
}
