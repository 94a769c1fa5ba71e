import { useTranslation } from 'react-i18next'
import { terminal } from '../app/start'
import { Card } from '../ui/layout'
import { Page } from '../ui/Page'
import { Content } from './Content'
import { Header } from './Header'

export default function ConfigProblems() {
  const { t } = useTranslation()
  return (
    <>
      <Header />
      <Content>
        <Page narrow title={t('shell.outOfService.title')} lead={t('shell.outOfService.lead')}>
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
        </Page>
      </Content>
    </>
  )
}
