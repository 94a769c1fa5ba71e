// npm run bench [-- name…]    See docs/performance.md.
import { build, runWithDisplay, setUp } from './lib/setup.js'

setUp(['chromium', 'imagemagick', 'libheif-examples'])
build()
runWithDisplay(process.execPath, ['tests/bench/run.js', ...process.argv.slice(2)])
