import { Outlet } from 'react-router-dom'
import { usePlatform } from '../platform/provider'
import { Content } from './Content'
import { Header } from './Header'
import { StartOverButton } from './StartOverButton'

export function PublicLayout() {
  const { terminal } = usePlatform()
  return (
    <>
      <Header>{terminal.mode === 'kiosk' && <StartOverButton />}</Header>
      <Content>
        <Outlet />
      </Content>
    </>
  )
}
