import { build, runWithDisplay, setUp } from './lib/setup.js'

setUp()
build()
runWithDisplay(process.execPath, ['tests/support/docs-pictures.js'])
