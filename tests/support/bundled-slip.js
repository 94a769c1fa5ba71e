// The entry of a throw-away bundle: it writes a slip to its standard output.
import { renderSlip } from '../../src/main/papers/slip'

const { bytes } = await renderSlip({ office: 'Direcția', title: 'ăâîșț', facts: [], notes: [] })
process.stdout.write(bytes)
