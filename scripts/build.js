import { build, ensureNodeModules } from './lib/setup.js'

ensureNodeModules()
build()
