import { Button } from '@fluentui/react-components'
import { ArrowClockwiseRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { displayDateTime } from '../../../shared/dates'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { Card, Muted, Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import styles from './new-request.module.css'

const LATEST_COUNT = 3

/** A send got no answer. Only the list of requests can tell whether it was filed, so the list is brought here. */
export function Unconfirmed({ onStartOver }: { onStartOver?: () => void }) {
  const { t } = useTranslation()
  const read = useRead('requests.list', {})
  return (
    <>
      <Notice tone="error" title={t('forms.unconfirmed.title')}>
        {t('forms.unconfirmed.explanation')}
      </Notice>
      <Card>
        <h2>{t('forms.unconfirmed.latest')}</h2>
        <Loaded read={read}>
          {(requests) =>
            requests.length === 0 ? (
              <Muted>{t('forms.unconfirmed.none')}</Muted>
            ) : (
              <ul className={styles.list}>
                {requests.slice(0, LATEST_COUNT).map(({ id, number, subject, created }) => (
                  <li key={id}>
                    <strong>{subject}</strong>
                    <Muted>
                      {t('forms.unconfirmed.entry', { number: number || id, when: displayDateTime(created) })}
                    </Muted>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
        <Row>
          <LinkButton to={paths.requests}>{t('forms.unconfirmed.openList')}</LinkButton>
          <Button icon={<ArrowClockwiseRegular />} onClick={() => void read.refetch()}>
            {t('forms.unconfirmed.reload')}
          </Button>
          {onStartOver && <Button onClick={onStartOver}>{t('forms.unconfirmed.another')}</Button>}
        </Row>
      </Card>
    </>
  )
}
