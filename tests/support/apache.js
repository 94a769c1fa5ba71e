// Debian's Apache and PHP-FPM in front of the sandbox, over TLS: private instances, on loopback, in their own folder.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isRoot } from '../../scripts/lib/process.js'
import { issueCertificates } from './certificates.js'

const MODULES = ['mpm_event', 'authz_core', 'ssl', 'proxy', 'proxy_fcgi']
const START_ATTEMPTS = 400
/** Neither program serves requests as root. */
const WORKER = 'www-data'

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

function accepts(port) {
  const socket = connect(port, '127.0.0.1')
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  )
}

const phpConfig = (folder) => `
[global]
error_log = ${folder}/php.log
[backend]
listen = ${folder}/php.sock
${isRoot ? `user = ${WORKER}\nlisten.owner = ${WORKER}` : ''}
pm = static
pm.max_children = 4
`

const apacheConfig = ({ folder, port, sandboxUrl, certFile, keyFile }) => `
${MODULES.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`).join('\n')}
ServerRoot ${folder}
DefaultRuntimeDir ${folder}
PidFile ${folder}/apache.pid
ErrorLog ${folder}/apache.log
${isRoot ? `User ${WORKER}\nGroup ${WORKER}` : ''}
ServerName 127.0.0.1
Listen 127.0.0.1:${port}
StartServers 1
SSLEngine on
SSLCertificateFile ${certFile}
SSLCertificateKeyFile ${keyFile}
DocumentRoot ${folder}
<Directory ${folder}>
  CGIPassAuth On
  SetHandler "proxy:unix:${folder}/php.sock|fcgi://localhost"
</Directory>
ProxyFCGISetEnvIf true SCRIPT_FILENAME ${folder}/backend.php
ProxyFCGISetEnvIf true SANDBOX_URL ${sandboxUrl}
`

/** Gives the backend's `url`, the `caFile` that makes it trusted, and `stop`. */
export async function startApache(sandboxUrl) {
  const folder = mkdtempSync(join(tmpdir(), 'dgitl-apache-'))
  chmodSync(folder, 0o755)
  const port = await freePort()
  const { caFile, certFile, keyFile } = issueCertificates(folder)
  copyFileSync(join(import.meta.dirname, 'backend.php'), join(folder, 'backend.php'))
  chmodSync(join(folder, 'backend.php'), 0o644)
  writeFileSync(join(folder, 'php.conf'), phpConfig(folder))
  writeFileSync(join(folder, 'apache.conf'), apacheConfig({ folder, port, sandboxUrl, certFile, keyFile }))

  // Debian puts the version in the program's name.
  const phpFpm = readdirSync('/usr/sbin').find((name) => name.startsWith('php-fpm')) ?? 'php-fpm'
  // When Apache stops it signals its whole process group, so it gets one of its own.
  const options = { stdio: ['ignore', 'ignore', 'inherit'], detached: true }
  const children = [
    spawn(`/usr/sbin/${phpFpm}`, ['--nodaemonize', '--fpm-config', join(folder, 'php.conf')], options),
    spawn('/usr/sbin/apache2', ['-DFOREGROUND', '-f', join(folder, 'apache.conf')], options),
  ]
  const exits = Promise.allSettled(children.map((child) => once(child, 'exit')))
  async function stop() {
    for (const child of children) child.kill()
    await exits
    rmSync(folder, { recursive: true, force: true })
  }

  for (let attempt = 0; attempt < START_ATTEMPTS && children.every(({ exitCode }) => exitCode === null); attempt++) {
    if (existsSync(join(folder, 'php.sock')) && (await accepts(port))) {
      return { url: `https://127.0.0.1:${port}`, caFile, stop }
    }
    await sleep(50)
  }
  await stop()
  throw new Error('Apache or PHP-FPM did not start. Install apache2-bin and php-fpm.')
}
