// The disk that the machine boots: Debian with a swap file, running the released package as its manual said to.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { run } from '../../scripts/lib/process.js'
import { STAFF_CONFIG } from '../support/staff-pin.js'
import { baseSystem, runInside } from './base-system.js'

const CONFIG = {
  mode: 'kiosk',
  backend: 'sandbox',
  idle: { warnAfterSeconds: 3600 },
  devices: { usb: { folders: ['/media/kiosk'] } },
  ...STAFF_CONFIG,
}

const TEST_SHELL = `[Service]
ExecStart=/bin/sh -c 'stty raw -echo; echo shell-ready; cat | sh'
TTYPath=/dev/ttyS1
StandardInput=tty
StandardOutput=tty
[Install]
WantedBy=multi-user.target
`

/** Writes disk.img, vmlinuz and initrd.img into the folder. The disk has both packages in /root. */
export function buildImage(folder, packages) {
  const root = join(folder, 'root')
  run('cp', ['--archive', baseSystem(), root])
  const files = {
    'etc/fstab': '/dev/vda / ext4 defaults 0 1\n/swap none swap sw 0 0\n',
    'etc/dgitl-kiosk/terminal.json': JSON.stringify(CONFIG),
    'etc/systemd/system/test-shell.service': TEST_SHELL,
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  for (const [name, path] of Object.entries(packages)) {
    // Decompressing would take the emulated processor minutes.
    const unpacked = join(folder, name)
    run('dpkg-deb', ['--raw-extract', path, unpacked])
    run('dpkg-deb', ['-Znone', '--build', unpacked, join(root, `root/${name}.deb`)])
    rmSync(unpacked, { recursive: true })
  }
  runInside(
    root,
    `dpkg --force-unsafe-io --install /root/released.deb
     systemctl enable dgitl-kiosk test-shell
     head -c 16M /dev/urandom >/swap && chmod 600 /swap && mkswap /swap`,
  )
  for (const file of ['vmlinuz', 'initrd.img']) copyFileSync(join(root, file), join(folder, file))
  run('mkfs.ext4', ['-q', '-d', root, join(folder, 'disk.img'), '4G'])
  rmSync(root, { recursive: true })
}

/** A FAT stick with one file. Returns the path of its image. */
export function buildStick(folder, name, text) {
  const [image, file] = [join(folder, 'stick.img'), join(folder, 'stick-file')]
  rmSync(image, { force: true })
  writeFileSync(file, text)
  run('mkfs.vfat', ['-C', image, '8192'])
  run('mcopy', ['-i', image, file, `::${name}`], { LC_ALL: 'C.UTF-8' })
  return image
}
