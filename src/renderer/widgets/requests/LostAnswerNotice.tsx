import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { paths } from '../../platform/paths'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'

/** What was sent may or may not have arrived. */
export function LostAnswerNotice({ advice }: { advice: string }) {
  const { t } = useTranslation()
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'center' }), [])
  const toList = <LinkButton to={paths.requests}>{t('requests.lost.checkList')}</LinkButton>
  return (
    <div ref={frame} role="alert">
      <Notice tone="warning" title={t('requests.lost.title')} action={toList}>
        {advice}
      </Notice>
    </div>
  )
}
