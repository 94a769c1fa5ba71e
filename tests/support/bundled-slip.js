// The entry of a throw-away bundle: it writes a slip to its standard output.
import { renderSlip } from '../../src/main/papers/pdf'

process.stdout.write(await renderSlip({ office: 'Direcția', title: 'ăâîșț', facts: [], notes: [] }))
