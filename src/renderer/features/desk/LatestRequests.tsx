import DOMPurify from 'dompurify'
import { useTranslation } from 'react-i18next'
import { shortened } from '../../../shared/account-name'
import { displayDate } from '../../../shared/dates'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { asHtml } from '../../ui/as-html'
import { Card, Muted, QuietRow, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../widgets/Loaded'
import { RequestRows } from '../../widgets/requests/RequestRows'

const MAX_SHOWN = 2
const MESSAGE_LETTERS = 120
const BEFORE_A_BLOCK = /(?=<\/?(?:p|div|br|li|t[dh]|h\d)\b)/gi

function excerptOf(html: string) {
  const spaced = asHtml(html).replace(BEFORE_A_BLOCK, ' ')
  const text = DOMPurify.sanitize(spaced, { ALLOWED_TAGS: [], RETURN_DOM_FRAGMENT: true })?.textContent ?? ''
  return shortened(text.replace(/\s+/g, ' ').trim(), MESSAGE_LETTERS)
}

function OfficeMessage({ id }: { id: string }) {
  const { t } = useTranslation()
  const read = useRead('requests.open', { id }, { gcTime: 0 })
  if (read.error) return <Muted>{t('desk.home.messageUnread')}</Muted>
  const last = read.data?.messages.findLast(({ from }) => from === 'office')
  if (!last) return null
  return (
    <p>
      <strong>{t('desk.home.officeWrote', { date: displayDate(last.sent) })}</strong>{' '}
      {excerptOf(last.html) || last.documents[0]?.name}
    </p>
  )
}

/** Staff invent the statuses, so which requests are still open is not known. These are the ones that changed last. */
export function LatestRequests() {
  const { t } = useTranslation()
  return (
    <Card>
      <h2>{t('home.recent')}</h2>
      <Loaded read={useRead('requests.recent', {}, { gcTime: 0 })}>
        {(requests) =>
          requests.length === 0 ? (
            <Muted>{t('requests.none')}</Muted>
          ) : (
            requests.slice(0, MAX_SHOWN).map((request, index) => (
              <Stack key={index}>
                <RequestRows requests={[request]} />
                {request.id && <OfficeMessage id={request.id} />}
              </Stack>
            ))
          )
        }
      </Loaded>
      <QuietRow>
        <LinkButton to={paths.requests}>{t('desk.home.allRequests')}</LinkButton>
      </QuietRow>
    </Card>
  )
}
