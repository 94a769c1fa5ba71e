import { Outlet } from 'react-router-dom'
import { Content } from './Content'
import { Header } from './Header'

export function PublicLayout() {
  return (
    <>
      <Header />
      <Content>
        <Outlet />
      </Content>
    </>
  )
}
