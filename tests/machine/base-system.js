// A bare Debian 13 with what the package and the role need. It is the slow part of the image, so it is kept between runs.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEPENDS, RECOMMENDS } from '../../scripts/lib/deb.js'
import { cacheFolder, run } from '../../scripts/lib/process.js'

export const machineCache = join(cacheFolder, 'machine')

const SUITE = 'trixie'
const PACKAGES = [
  ...['systemd-sysv', 'dbus', 'udev', 'linux-image-amd64', 'login', 'procps', 'kmod', 'iproute2', 'nftables'],
  // What docs/office.md has the administrator install, on a terminal or on the server.
  ...['openssh-server', 'sudo', 'python3', 'ansible-core', 'openssh-client'],
  // The role would fetch these, but the machine has no network.
  ...['python3-apt', 'prometheus-node-exporter', 'acl', 'cifs-utils', 'samba'],
  ...DEPENDS,
  ...RECOMMENDS,
]
const HOST_NETWORK_FILES = ['etc/hosts', 'etc/resolv.conf']

/** The host's own mirror if it is Debian. Otherwise debootstrap uses its default. */
function hostMirror() {
  const query = ['indextargets', '--format', '$(REPO_URI)', 'Origin: Debian', 'Label: Debian']
  return execFileSync('apt-get', query, { encoding: 'utf8' }).split('\n').filter(Boolean).slice(0, 1)
}

/** Runs a shell script inside the folder. Its mounts are private, so they end with it. */
export function runInside(root, script) {
  const enter = 'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && exec chroot "$1" sh -ec "$2"'
  run('nice', ['-n', '10', 'unshare', '--mount', 'sh', '-c', enter, 'sh', root, script], {
    DEBIAN_FRONTEND: 'noninteractive',
    LC_ALL: 'C.UTF-8',
    TMPDIR: '/tmp',
  })
}

/** Returns the folder that holds it. */
export function baseSystem() {
  const base = join(
    machineCache,
    `base-${createHash('sha256')
      .update([SUITE, ...PACKAGES].join())
      .digest('hex')
      .slice(0, 12)}`,
  )
  if (existsSync(base)) return base

  const root = join(machineCache, 'unfinished')
  rmSync(root, { recursive: true, force: true })
  mkdirSync(root, { recursive: true })
  run('nice', ['-n', '10', 'debootstrap', '--variant=minbase', SUITE, root, ...hostMirror()])

  // The host's way to its mirror is lent for the install only.
  const aptSettings = join(root, 'etc/apt/apt.conf.d')
  cpSync('/etc/apt/apt.conf.d', aptSettings, { recursive: true, dereference: true })
  for (const file of HOST_NETWORK_FILES) writeFileSync(join(root, file), readFileSync(join('/', file)))
  writeFileSync(join(root, 'usr/sbin/policy-rc.d'), '#!/bin/sh\nexit 101\n', { mode: 0o755 })
  runInside(
    root,
    `mkdir -p /etc/initramfs-tools/conf.d
     printf 'MODULES=list\\nRESUME=none\\n' >/etc/initramfs-tools/conf.d/small
     apt-get update
     apt-get satisfy -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io '${PACKAGES.join(', ')}'
     printf 'virtio_pci\\nvirtio_blk\\next4\\ncrc32c_generic\\n' >>/etc/initramfs-tools/modules
     update-initramfs -u
     apt-get clean
     rm -r /usr/sbin/policy-rc.d /etc/apt/apt.conf.d/* /var/lib/apt/lists/*
     : >/etc/resolv.conf
     echo '127.0.0.1 localhost kiosk' >/etc/hosts
     echo kiosk >/etc/hostname`,
  )
  renameSync(root, base)
  return base
}
