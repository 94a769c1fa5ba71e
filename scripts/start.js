import { build, runWithDisplay, setUp } from './lib/setup.js'

const electron = setUp()
build()
runWithDisplay(electron.executable, ['.', ...electron.args, ...process.argv.slice(2)])
