import { useTranslation } from 'react-i18next'
import { terminal } from '../platform/start'
import { Card } from '../ui/layout'

/** Why the config cannot be used; nothing if it can. */
export function ConfigProblems() {
  const { t } = useTranslation()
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
