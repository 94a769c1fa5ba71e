// The variants of these screens are in tests/components.
import { expect, test } from 'dgitl-kiosk/testing'
import { newcomers } from '../support/newcomers.js'
import * as steps from '../support/steps/public.js'

test('a person registers, presses "Am terminat", and can then sign in', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page } = kiosk
  const { person } = newcomers

  await kiosk.button('Nu am cont').click()
  await steps.link(kiosk, 'Creează cont').click()
  await expect(steps.heading(kiosk, 'Creare cont')).toBeVisible()
  await kiosk.field('CNP sau CUI').fill(person.identifier)
  await kiosk.submit()
  await steps.fillContactDetails(kiosk, person)
  await kiosk.submit()
  await steps.attach(kiosk, steps.pngFile())
  await kiosk.submit()
  await steps.choosePasswordAndAccept(kiosk, person.password)
  await kiosk.submit()
  await steps.enterCode(kiosk, sandbox, person.phone)

  await kiosk.untilNextVisit(() => kiosk.button('Am terminat').click())
  await expect(page.getByText('Datele introduse au fost șterse')).toBeVisible()
  await expect(page.getByText('Ați ieșit din cont')).toBeHidden()
  await kiosk.signIn(person)
  await expect(page.getByRole('banner')).toContainText(`${person.lastName} ${person.firstName}`)
})
