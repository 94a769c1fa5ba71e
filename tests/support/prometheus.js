import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { projectRoot } from '../../scripts/lib/process.js'

/** Two at once, so that they cannot be the same. */
async function freeAddresses() {
  const servers = [createServer(), createServer()]
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')))
  const addresses = servers.map((server) => `127.0.0.1:${server.address().port}`)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return addresses
}

/** Debian's node_exporter over the `.prom` files in `folder`, and Debian's Prometheus with the rules that we ship. */
export async function startMonitoring(folder) {
  const [exporter, server] = await freeAddresses()
  const config = {
    global: { scrape_interval: '500ms', evaluation_interval: '500ms' },
    rule_files: [join(projectRoot, 'deploy/prometheus/alerts.yml')],
    scrape_configs: [{ job_name: 'dgitl-kiosk', static_configs: [{ targets: [exporter] }] }],
  }
  // JSON is YAML too.
  writeFileSync(join(folder, 'prometheus.yml'), JSON.stringify(config))
  const start = (program, address, ...args) =>
    spawn(program, [`--web.listen-address=${address}`, ...args], { cwd: folder, stdio: 'ignore' })
  const programs = [
    start(
      'prometheus-node-exporter',
      exporter,
      '--collector.disable-defaults',
      '--collector.textfile',
      `--collector.textfile.directory=${folder}`,
    ),
    start('prometheus', server, '--config.file=prometheus.yml', '--storage.tsdb.path=data'),
  ]
  const closed = programs.map((program) => once(program, 'close'))

  return {
    /** The labels of each series that the query finds, or undefined while Prometheus is starting. */
    async find(query) {
      const answer = await fetch(`http://${server}/api/v1/query?${new URLSearchParams({ query })}`).catch(
        () => undefined,
      )
      return answer?.ok ? (await answer.json()).data.result.map(({ metric }) => metric) : undefined
    },
    async stop() {
      for (const program of programs) program.kill()
      await Promise.all(closed)
    },
  }
}
