import { electronVite, runWithDisplay, setUp } from './lib/setup.js'

const electron = setUp()
runWithDisplay(process.execPath, [electronVite, 'dev', '--watch', '--', ...electron.args, ...process.argv.slice(2)], {
  ELECTRON_EXEC_PATH: electron.executable,
})
