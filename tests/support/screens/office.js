import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { expect } from 'playwright/test'

/** The hardest pair: a pale colour, and a crest that is half white and half black. */
export function equip(folder) {
  const crest = '<path d="M5 5h25v50L5 40z" fill="#fff"/><path d="M55 5H30v50l25-15z"/>'
  writeFileSync(
    join(folder, 'crest.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60">${crest}</svg>`,
  )
  const office = {
    name: { ro: 'Direcția Exemplu', en: 'The Example Office' },
    colour: '#f6d32d',
    logoFile: 'crest.svg',
    notices: [
      { text: { ro: 'Joi, casieria lucrează până la ora 18.', en: 'On Thursday the cash desk is open until 18:00.' } },
    ],
    closedDays: [{ from: '2000-01-01', until: '2099-12-31', reason: { ro: 'Inventar', en: 'Stocktaking' } }],
    calendar: {
      explanation: { ro: 'Valorile impozabile au crescut prin lege.', en: 'The law has raised taxable values.' },
    },
    tiles: ['payments', 'assets', { errand: 'vreau-sa-cumpar' }, 'taxYear'],
  }
  return { config: { office } }
}

export async function tour({ kiosk, show }) {
  const { page, button } = kiosk
  await show('office-resting')
  await button('Bunurile mele').click()
  await kiosk.signIn(accounts.debtor)
  await expect(page.getByText('Dacia Logan')).toBeVisible()
  await show('office-assets')
  await kiosk.goTo('anul-fiscal')
  await expect(page.getByText('Ce a rămas neplătit')).toBeVisible()
  await show('office-tax-year')
  await kiosk.goTo('plati')
  await button('De ce această sumă?').nth(1).click()
  await expect(page.getByRole('dialog')).toContainText('Valorile impozabile')
  await show('office-why-this-sum')
}
