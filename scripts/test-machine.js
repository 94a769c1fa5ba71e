// npm run test:machine    Boots the package on a whole Debian machine with no network. Needs root, on x64 Debian.
import { isRoot, run, stop } from './lib/process.js'
import { setUp } from './lib/setup.js'

if (!isRoot) stop('npm run test:machine needs root, to build the image. It changes no setting of this machine.')
setUp([
  ...['debootstrap', 'qemu-system-x86', 'e2fsprogs', 'dosfstools', 'mtools'],
  // They read the screenshots.
  ...['imagemagick', 'tesseract-ocr', 'tesseract-ocr-ron'],
])
run(process.execPath, ['tests/machine/run.js'])
