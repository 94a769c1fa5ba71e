import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const mount = (...args) => execFileSync('mount', args)

/**
 * A copy of a system, by default this one, whose changes are kept in memory. It has no systemd, no /sys, no disks and a read-only /proc,
 * so nothing in it can start a service or change the kernel's settings. Its mounts end with this process's namespace.
 */
export function mountOverlay(scratch, system = '/') {
  if (process.pid !== 1) throw new Error('Run this through its npm script, which gives it namespaces of its own.')
  const layers = join(scratch, 'layers')
  const root = join(layers, 'root')
  mkdirSync(layers)
  mount('-t', 'tmpfs', 'tmpfs', layers)
  for (const name of ['upper', 'work', 'root']) mkdirSync(join(layers, name))
  mount('-t', 'overlay', 'overlay', '-o', `lowerdir=${system},upperdir=${layers}/upper,workdir=${layers}/work`, root)

  mount('-t', 'proc', '-o', 'ro', 'proc', join(root, 'proc'))
  for (const name of ['dev', 'run', 'tmp']) mount('-t', 'tmpfs', 'tmpfs', join(root, name))
  mkdirSync(join(root, 'dev/shm'))
  mount('-t', 'tmpfs', 'tmpfs', join(root, 'dev/shm'))
  symlinkSync('/proc/self/fd', join(root, 'dev/fd'))
  for (const name of ['null', 'zero', 'random', 'urandom']) {
    writeFileSync(join(root, 'dev', name), '')
    mount('--bind', `/dev/${name}`, join(root, 'dev', name))
  }

  const env = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', HOME: '/root', LC_ALL: 'C.UTF-8' }
  return {
    /** Where a path of the copy is, seen from outside it. */
    at: (path) => join(root, path),
    run: (...command) => spawnSync('chroot', [root, ...command], { env, encoding: 'utf8' }),
    /** In a process group of its own. */
    start: (...command) =>
      spawn('chroot', [root, ...command], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] }),
  }
}
