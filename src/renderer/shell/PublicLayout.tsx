import { Outlet } from 'react-router-dom'
import { terminal } from '../platform/start'
import { Content } from './Content'
import { Header } from './Header'
import { StartOverButton } from './StartOverButton'

export function PublicLayout() {
  return (
    <>
      <Header>{terminal.mode === 'kiosk' && <StartOverButton />}</Header>
      <Content>
        <Outlet />
      </Content>
    </>
  )
}
