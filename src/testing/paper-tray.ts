import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { join } from 'node:path'

export interface PaperTray {
  uri: string
  files: string[]
  jobsTaken: number
  stalled: boolean
  afterJob?: () => unknown
  close: () => void
}

/** A network PDF printer on loopback. Unlike cups-pdf it needs no root, and writes nowhere outside `folder`. */
export async function startPaperTray(folder: string): Promise<PaperTray> {
  const sockets = new Set<Socket>()
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const chunks: Buffer[] = []
    const { stalled } = tray
    sockets.add(socket)
    socket.on('error', () => socket.destroy())
    socket.on('data', (chunk: Buffer) => chunks.push(chunk))
    socket.on('end', () => {
      if (stalled) return
      tray.jobsTaken++
      const job = Buffer.concat(chunks)
      if (job.includes('%PDF-')) {
        const file = join(folder, `${tray.files.length + 1}.pdf`)
        writeFileSync(file, job.subarray(job.indexOf('%PDF-'), job.lastIndexOf('%%EOF') + 6))
        tray.files.push(file)
      }
      void Promise.resolve(tray.afterJob?.()).then(() => socket.end())
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = server.address()
  if (address === null || typeof address === 'string') throw new Error('The printer has no TCP address')

  const tray: PaperTray = {
    uri: `socket://127.0.0.1:${address.port}/?snmp=false`,
    files: [],
    jobsTaken: 0,
    stalled: false,
    close() {
      for (const socket of sockets) socket.destroy()
      server.close()
    },
  }
  return tray
}
