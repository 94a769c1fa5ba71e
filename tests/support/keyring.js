import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect } from 'playwright/test'

const HAS_SECRET_SERVICE = [
  ...['--session', '--print-reply', '--dest=org.freedesktop.DBus', '/'],
  ...['org.freedesktop.DBus.NameHasOwner', 'string:org.freedesktop.secrets'],
]

/** A real, unlocked GNOME keyring on a bus of its own. Pass the result's `launchOptions` to `launch`. */
export async function startKeyring(folder) {
  const home = join(folder, 'keyring')
  mkdirSync(home, { mode: 0o700 })
  const env = { XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home }
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  ;[env.DBUS_SESSION_BUS_ADDRESS] = await once(createInterface(bus.stdout), 'line')

  const options = { env: { ...process.env, ...env } }
  const daemon = spawn('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], {
    ...options,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  daemon.stdin.end('parola-de-proba')
  await expect.poll(() => execFileSync('dbus-send', HAS_SECRET_SERVICE, options).toString()).toContain('true')

  return {
    launchOptions: { env, args: ['--password-store=gnome-libsecret'] },
    stop() {
      daemon.kill()
      bus.kill()
    },
  }
}
