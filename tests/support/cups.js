import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

const PRINTER_NAME = 'ghiseu-1'
const PDF_PRINTER_DRIVER = '/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd'
const ROLL_DRIVER = join(import.meta.dirname, 'roll-printer.ppd')
const START_ATTEMPTS = 200

export const pdfText = (bytes) => execFileSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' })

/** The first page's width and height, in whole millimetres. */
export function pageSizeMm(bytes) {
  const info = execFileSync('pdfinfo', ['-'], { input: bytes, encoding: 'utf8' })
  return /Page size: +([\d.]+) x ([\d.]+)/
    .exec(info)
    .slice(1)
    .map((points) => Math.round((points * 25.4) / 72))
}

/** A network PDF printer on loopback. Unlike cups-pdf it needs no root, and writes nowhere outside the test's folder. */
async function startPaperTray(folder) {
  const tray = { files: [], jobsTaken: 0, stalled: false, afterJob: undefined }
  const sockets = new Set()
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const chunks = []
    const { stalled } = tray
    sockets.add(socket)
    socket.on('error', () => socket.destroy())
    socket.on('data', (chunk) => chunks.push(chunk))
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
  tray.uri = `socket://127.0.0.1:${server.address().port}/?snmp=false`
  tray.close = () => {
    for (const socket of sockets) socket.destroy()
    server.close()
  }
  return tray
}

function writeConfig(root, trayUri, { keepJobs, roll }) {
  const write = (name, lines) => writeFileSync(join(root, 'etc', name), `${lines.join('\n')}\n`)
  write('cups-files.conf', [
    `ServerRoot ${root}/etc`,
    `RequestRoot ${root}/spool`,
    `TempDir ${root}/spool/tmp`,
    `CacheDir ${root}/cache`,
    `StateDir ${root}/state`,
    `Printcap ${root}/state/printcap`,
    ...['AccessLog', 'ErrorLog', 'PageLog'].map((log) => `${log} ${root}/log/${log}`),
  ])
  write('cupsd.conf', [
    `Listen ${root}/cups.sock`,
    'Browsing No',
    'DirtyCleanInterval 0',
    ...(keepJobs ? [] : ['PreserveJobFiles No', 'PreserveJobHistory No']),
    // As in the stock policy, a job's details and fate are its owner's alone.
    '<Policy default>',
    ...['JobPrivateAccess default', 'JobPrivateValues default'],
    ...['SubscriptionPrivateAccess default', 'SubscriptionPrivateValues default'],
    ...['<Limit Send-Document Cancel-Job>', 'Require user @OWNER', 'Order deny,allow', '</Limit>'],
    ...['<Limit All>', 'Order deny,allow', '</Limit>'],
    '</Policy>',
  ])
  write('printers.conf', [
    `<Printer ${PRINTER_NAME}>`,
    `DeviceURI ${trayUri}`,
    'State Idle',
    'Accepting Yes',
    '</Printer>',
  ])
  copyFileSync(roll ? ROLL_DRIVER : PDF_PRINTER_DRIVER, join(root, 'etc/ppd', `${PRINTER_NAME}.ppd`))
}

/**
 * Starts a private cupsd with one printer. Give `env` to whatever prints, and call `stop()` at the end.
 * By default it keeps printed files and history, as a CUPS that nobody has set up does.
 */
export async function startCups({ keepJobs = true, roll = false } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'dgitl-cups-'))
  // Under root, CUPS runs its filters as another user.
  chmodSync(root, 0o755)
  for (const folder of ['etc/ppd', 'spool/tmp', 'cache', 'state', 'log', 'printed']) {
    mkdirSync(join(root, folder), { recursive: true })
  }
  const tray = await startPaperTray(join(root, 'printed'))
  writeConfig(root, tray.uri, { keepJobs, roll })

  const env = { CUPS_SERVER: join(root, 'cups.sock') }
  // The system bus would connect this CUPS to the machine's colour and printer-discovery services.
  const fullEnv = { ...process.env, ...env, LC_ALL: 'C', DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${root}/no-bus` }
  fullEnv.PATH += ':/usr/sbin'
  const run = async (command, ...args) => (await promisify(execFile)(command, args, { env: fullEnv })).stdout

  const report = (reasons) => run('lpadmin', '-p', PRINTER_NAME, '-o', `printer-state-reasons=${reasons}`)

  const args = ['-f', '-c', `${root}/etc/cupsd.conf`, '-s', `${root}/etc/cups-files.conf`]
  const daemon = spawn('cupsd', args, { env: fullEnv, stdio: 'ignore' })
  const closed = new Promise((resolve) => daemon.on('close', resolve))
  const stop = async () => {
    daemon.kill()
    await closed
    tray.close()
    rmSync(root, { recursive: true, force: true })
  }

  try {
    await once(daemon, 'spawn')
    for (let attempt = 0; !(await run('lpstat', '-r').catch(() => '')).includes('is running'); attempt++) {
      if (attempt === START_ATTEMPTS) throw new Error(`cupsd did not start:\n${readFileSync(`${root}/log/ErrorLog`)}`)
      await sleep(50)
    }
  } catch (error) {
    await stop()
    throw error
  }

  return {
    env,
    printerName: PRINTER_NAME,
    /** Runs a CUPS command against this server. */
    run,
    /** Paths of the PDFs that came out, oldest first. */
    printedFiles: () => [...tray.files],
    /** How many jobs reached the printer, whether or not they had a page. */
    jobsTaken: () => tray.jobsTaken,
    printedTexts: () => tray.files.map((file) => pdfText(readFileSync(file))),
    /** Ids of the jobs that CUPS knows, waiting or finished. */
    jobs: async () => (await run('lpstat', '-W', 'all', '-o')).match(/^\S+/gm) ?? [],
    /** Names of the job files and filters' scratch files on disk. */
    spoolFiles: () =>
      readdirSync(join(root, 'spool'), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => entry.name),
    /** The queue stops, as when a printer reports a jam. */
    jam: () => run('cupsdisable', PRINTER_NAME),
    /** The printer takes jobs but never finishes them, and reports nothing. */
    stall: () => void (tray.stalled = true),
    /** Sets the queue's state reasons, as a printer's backend does. The queue stays enabled. */
    report,
    /** The tray is filled. As with most printers, CUPS hears of it only during the next job. */
    refill() {
      tray.afterJob = () => {
        tray.afterJob = undefined
        return report('none')
      }
    },
    /** Undoes `jam`, `stall` and `report`. */
    unjam: async () => {
      tray.stalled = false
      await report('none')
      return run('cupsenable', PRINTER_NAME)
    },
    stop,
  }
}
