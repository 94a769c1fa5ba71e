// The sandbox needs node:sqlite, so it runs on the Node inside Electron.
import { run } from './lib/process.js'
import { build, setUp } from './lib/setup.js'

const electron = setUp()
build()
run(electron.executable, ['out/main/sandbox.js', ...process.argv.slice(2)], { ELECTRON_RUN_AS_NODE: '1' })
