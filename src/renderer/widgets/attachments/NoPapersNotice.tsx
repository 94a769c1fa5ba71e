import { useTranslation } from 'react-i18next'
import { useSession } from '../../platform/session'
import { Notice } from '../../ui/Notice'
import { useTakesPapers } from './available-sources'

/** Says that this terminal has no way to take papers, if so. It belongs ahead of a form's first field. */
export function NoPapersNotice({ registering }: { registering?: boolean }) {
  const { t } = useTranslation()
  const hasAccount = useSession(({ citizen }) => Boolean(citizen))
  if (useTakesPapers()) return null
  const advice = hasAccount ? 'withAccount' : registering ? 'registering' : 'withoutAccount'
  return <Notice tone="warning">{t(`sources.none.${advice}`)}</Notice>
}
