// Voice guidance on a counter's second display, while the clerk goes on typing.
import { accounts, drivePortal, expect, test } from 'dgitl-kiosk/testing'
import { gesturesOn, listenerWith, openEar } from '../support/ear.js'

const { debtor } = accounts

test("a blind citizen gives the password by ear, and the clerk's keys stay the clerk's", async ({
  monitors,
  launch,
  folder,
}) => {
  const ear = openEar(folder)
  const env = { ...monitors.env, ...ear.env }
  const clerk = await launch({ mode: 'counter', citizenDisplay: true }, { env, trace: false })
  const { app } = clerk
  await expect.poll(() => app.windows()).toHaveLength(2)
  const { page } = await drivePortal(app.windows()[1])
  const hands = await gesturesOn({ app, page })
  const { hear, choose, type } = listenerWith(ear, hands)

  await clerk.page.keyboard.press('ArrowDown')
  await hands.holdTwoFingers(() => hear(/Glisați/))
  await choose(/căști\. buton/, /întuneca/)
  await choose(/^Întunecă.*buton/, /titlu/)

  const identifier = clerk.field('CNP sau CUI')
  await identifier.focus()
  await monitors.xdotool('type', debtor.identifier.slice(1))
  await monitors.xdotool('key', ...Array(12).fill('Left'), debtor.identifier[0])
  await expect(identifier).toHaveValue(debtor.identifier)
  await monitors.xdotool('key', 'Return')

  await hear(/Sunteți pe: Parol/)
  await type(debtor.password)
  await choose(/^Intră în cont\. buton/)
  await expect(clerk.page.getByRole('banner')).toContainText(debtor.firstName)
  await clerk.signOut()
  await hear(/Ați ieșit din cont/)
})
