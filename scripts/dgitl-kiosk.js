#!/usr/bin/env node
// The dgitl-kiosk command of the npm package: the built app, on an Electron fetched at first use.
import { spawn } from 'node:child_process'
import { resolveElectron } from './lib/electron-runtime.js'
import { projectRoot } from './lib/process.js'
import { ensureSystemPackages, RUNTIME_PACKAGES } from './lib/system-packages.js'

ensureSystemPackages(RUNTIME_PACKAGES)
const electron = resolveElectron()
const app = spawn(electron.executable, [projectRoot, ...electron.args, ...process.argv.slice(2)], { stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.kill(signal))
app.on('exit', (status) => process.exit(status ?? 1))
