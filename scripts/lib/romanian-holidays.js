import { readFileSync } from 'node:fs'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** The holidays library carries every country's rules, and every time zone. This Vite plugin bundles only Romania's. */
export const romanianHolidays = () => ({
  name: 'romanian-holidays',
  load(id) {
    if (id.endsWith('/date-holidays/src/data.js')) {
      const { holidays, ...rest } = readJson(id.replace('src/data.js', 'data/holidays.json'))
      return `export const data = ${JSON.stringify({ ...rest, holidays: { RO: holidays.RO } })}`
    }
    if (id.endsWith('/moment-timezone/data/packed/latest.json')) {
      const { version, zones } = readJson(id)
      return JSON.stringify({ version, zones: zones.filter((zone) => zone.startsWith('Europe/Bucharest|')), links: [] })
    }
    return null
  },
})
