import { createHmac, randomBytes, randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { launchProbedKiosk } from '../support/probed-app.js'
import { mediansInTurns } from './statistics.js'

const [OTHER_TERMINALS, FILINGS] = [29, 1000]
const KEY = 'a secret that only this office knows'

function busyOffice(folder) {
  const office = { sharedFolder: join(folder, 'share'), keyFile: join(folder, 'office.key') }
  mkdirSync(office.sharedFolder)
  writeFileSync(office.keyFile, KEY)
  const hash = () => randomBytes(32).toString('base64')
  const filing = () => ({
    ...{ id: randomUUID(), revision: 2, kind: 'filing', state: 'confirmed', atMs: Date.now() },
    ...{ about: [hash(), hash()], content: hash() },
  })
  const keyMark = createHmac('sha256', KEY).update('key').digest('base64')
  for (let number = 1; number <= OTHER_TERMINALS; number++) {
    const text = JSON.stringify({ version: 2, keyMark, entries: Array.from({ length: FILINGS }, filing) })
    writeFileSync(join(office.sharedFolder, `journal-${number}.json`), text)
  }
  return office
}

const listDebts = (kiosk) => () =>
  kiosk.inPage(async () => {
    const startedAtMs = performance.now()
    const billIds = (await window.dgitl['payments.due']({})).value.bills.map(({ id }) => id)
    const elapsedMs = performance.now() - startedAtMs
    const { review } = (await window.dgitl['payments.review']({ kind: 'bills', billIds })).value
    return review.asksFirst ? Infinity : elapsedMs
  })

export async function share({ folder, sandbox }) {
  const kiosks = []
  try {
    for (const [name, office] of Object.entries({ sharing: busyOffice(folder), alone: undefined })) {
      mkdirSync(join(folder, name))
      kiosks.push(await launchProbedKiosk({ folder: join(folder, name), sandbox, office }))
      await kiosks.at(-1).signIn(accounts.debtor)
    }
    const medians = await mediansInTurns(41, ...kiosks.map(listDebts))
    return [{ what: 'Listing the debts beside 29 terminals / alone', unit: 'ms', target: 2, ...medians }]
  } finally {
    await Promise.all(kiosks.map((kiosk) => kiosk.close()))
  }
}
