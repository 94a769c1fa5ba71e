import { useTranslation } from 'react-i18next'
import { usePlatform } from '../platform/provider'
import { Card } from '../ui/layout'

/** Why the config cannot be used; nothing if it can. */
export function ConfigProblems() {
  const { t } = useTranslation()
  const { terminal } = usePlatform()
  if (terminal.configProblems.length === 0) return null
  return (
    <Card>
      <h2>{t('shell.outOfService.forStaff')}</h2>
      <ul>
        {terminal.configProblems.map(({ code, subject, detail }, index) => (
          <li key={index}>
            {t(`shell.outOfService.problems.${code}`, { subject })} {detail && `(${detail})`}
          </li>
        ))}
      </ul>
    </Card>
  )
}
