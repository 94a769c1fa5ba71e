// npm run test:machine [-- PACKAGE.deb]    Runs the role and the package on a whole Debian machine. Needs root, on x64 Debian.
import { baseSystem } from '../tests/machine/base-system.js'
import { releasedPackage } from '../tests/machine/released-package.js'
import { packageUnderTest, runIsolated, scratchFolder } from './lib/isolated.js'
import { isRoot, stop } from './lib/process.js'
import { setUp } from './lib/setup.js'

if (!isRoot) stop('npm run test:machine needs root, to build the image. It changes no setting of this machine.')
setUp([
  ...['debootstrap', 'qemu-system-x86', 'e2fsprogs', 'dosfstools', 'mtools'],
  // They read the screenshots.
  ...['imagemagick', 'tesseract-ocr', 'tesseract-ocr-ron'],
])

const folder = scratchFolder()
runIsolated('tests/machine/run.js', {
  DGITL_SCRATCH: folder,
  DGITL_BASE: baseSystem(),
  DGITL_RELEASED_DEB: releasedPackage(),
  DGITL_DEB: packageUnderTest(folder),
})
