import { useTranslation } from 'react-i18next'
import { useOffice } from '../../platform/office'
import { paths } from '../../platform/paths'

/**
 * How papers that are only on a phone can follow a request: through the web portal, whose routes are the same as
 * ours, or else by email. Until the backend has listed the request its id is not known, and the link is to the list.
 */
export function useFollowUp(number: string, requestId: string | undefined) {
  const { t } = useTranslation()
  const { portalUrl, email } = useOffice()
  const byEmail = email && t('office.followUp.email', { email, number })
  if (portalUrl) {
    const address = `${portalUrl}#${requestId ? paths.request(encodeURIComponent(requestId)) : paths.requests}`
    return { address, text: [t('office.followUp.portal', { portalUrl }), byEmail].filter(Boolean).join(' ') }
  }
  if (!byEmail) return undefined
  const subject = encodeURIComponent(t('office.followUp.subject', { number }))
  return { address: `mailto:${email}?subject=${subject}`, text: `${t('office.followUp.question')} ${byEmail}` }
}
