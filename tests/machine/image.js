// The disk that the machine boots: Debian with a swap file, running the released package on a machine that is not locked.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { run } from '../../scripts/lib/process.js'
import { STAFF_CONFIG } from '../support/staff-pin.js'
import { runInside } from './base-system.js'

export const ADMINISTRATOR = 'administrator'
export const CLERK = 'ghiseu'

export const CONFIG = {
  name: 'Chioșc 1',
  mode: 'kiosk',
  backend: 'sandbox',
  idle: { warnAfterSeconds: 3600, afterFinishSeconds: 3600 },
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

/** Writes disk.img, vmlinuz and initrd.img into the folder. */
export function buildImage(folder, { base, deb, sshKey }) {
  const root = join(folder, 'root')
  run('cp', ['--archive', base, root])
  const files = {
    'etc/fstab': '/dev/vda / ext4 defaults 0 1\n/swap none swap sw 0 0\n',
    'etc/dgitl-kiosk/terminal.json': JSON.stringify(CONFIG),
    'etc/systemd/system/test-shell.service': TEST_SHELL,
    'etc/systemd/network/office.network': '[Match]\nType=ether\n[Network]\nDHCP=ipv4\n',
    'etc/sudoers.d/administrator': `${ADMINISTRATOR} ALL=NOPASSWD: ALL\n`,
    [`home/${ADMINISTRATOR}/.ssh/authorized_keys`]: sshKey,
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  copyFileSync(deb, join(root, 'root/released.deb'))
  runInside(
    root,
    `dpkg --force-unsafe-io --install /root/released.deb && rm /root/released.deb
     useradd ${ADMINISTRATOR} && chown -R ${ADMINISTRATOR} /home/${ADMINISTRATOR} && useradd ${CLERK}
     systemctl enable dgitl-kiosk test-shell systemd-networkd
     systemctl mask smbd nmbd prometheus-node-exporter man-db.timer apt-daily.timer apt-daily-upgrade.timer
     fc-cache && touch /etc/.updated /var/.updated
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
