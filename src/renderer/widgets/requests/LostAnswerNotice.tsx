import { Button } from '@fluentui/react-components'
import { useEffect, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Listed } from '../../../shared/sending'
import { describeEarlier, describeListed } from '../../platform/earlier-sending'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { Row, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { forgetLostAnswer, useLostAnswer } from './lost-answer'

/** The row that the person has recognised. `isSame` if it was sent with exactly what the screen holds now. */
export interface Found {
  row: Listed
  isSame: boolean
}

interface Props {
  place: string
  of: 'request' | 'reply'
  onFound: (found: Found) => void
  /** More buttons. */
  children?: ReactNode
}

/** Shows what is new in the backend's list since a filing that may have arrived, for the person to judge. */
export function LostAnswerNotice({ place, of, onFound, children }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const lost = useLostAnswer(place)
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'center' }), [lost])
  if (!lost) return null
  const { earlier } = lost
  const message = lost.messages?.at(-1)

  async function recognise(row: Listed) {
    if (!(await act('sending.recognise', { questionId: earlier.questionId, listedId: row.id })).ok) return
    forgetLostAnswer(place)
    onFound({ row, isSame: earlier.isSame })
  }

  return (
    <div ref={frame} role="alert">
      <Notice tone="warning" title={t(`sending.${of}.${earlier.state === 'accepted' ? 'sentBefore' : 'unknown'}`)}>
        <Stack>
          <p>{describeEarlier(earlier).join(' ')}</p>
          {earlier.listed?.map((row) => (
            <Row key={row.id}>
              <strong id={`listed-${row.id}`}>{describeListed(row)}</strong>
              <Button appearance="primary" aria-describedby={`listed-${row.id}`} onClick={() => void recognise(row)}>
                {t(`sending.${of}.recognise`)}
              </Button>
            </Row>
          ))}
          <p>{t('sending.kept')}</p>
          {message && <p>{t('failures.serverSaid', { message })}</p>}
          {of === 'request' && (
            <Row>
              <LinkButton to={paths.requests}>{t('sending.checkList')}</LinkButton>
              {children}
            </Row>
          )}
        </Stack>
      </Notice>
    </div>
  )
}
