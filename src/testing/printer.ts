import { execFile, spawn } from 'node:child_process'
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
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { projectRoot } from '../../scripts/lib/process.js'
import { endWithThisProcess } from './child.js'
import { startPaperTray } from './paper-tray.js'
import { pdfText } from './pdf.js'
import { needPrograms } from './tools.js'

const PRINTER_NAME = 'ghiseu-1'
const PDF_PRINTER_DRIVER = '/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd'
const ROLL_DRIVER = join(projectRoot, 'resources', 'roll-printer.ppd')
const START_ATTEMPTS = 200
const SLIP_TIMEOUT_MS = 20_000

export interface Printer {
  /** Sends a program's printing to this printer's CUPS. */
  env: { CUPS_SERVER: string }
  /** For the config's `devices.printer.name`. */
  printerName: string
  /** Waits for the next sheet that has not been taken yet, and gives its text with single spaces. */
  nextSlip: () => Promise<string>
  /** The text of all that came out, oldest first, laid out as on the page. */
  printedTexts: () => string[]
  /** Paths of the PDFs that came out, oldest first. */
  printedFiles: () => string[]
  /** How many jobs reached the printer, whether or not they had a page. */
  jobsTaken: () => number
  /** Ids of the jobs that CUPS knows, waiting or finished. */
  jobs: () => Promise<string[]>
  /** Names of the job files and filters' scratch files on disk. */
  spoolFiles: () => string[]
  /** The queue stops, as when a printer reports a jam. */
  jam: () => Promise<unknown>
  /** The printer takes jobs but never finishes them, and reports nothing. */
  stall: () => void
  /** Sets the queue's state reasons, such as `media-empty-error`, as a printer does. The queue stays enabled. */
  report: (reasons: string) => Promise<unknown>
  /** The tray is filled. As with most printers, CUPS hears of it only during the next job. */
  refill: () => void
  /** Undoes `jam`, `stall` and `report`. */
  unjam: () => Promise<unknown>
  /** Runs a CUPS command against this server, and gives what it printed. */
  run: (command: string, ...args: string[]) => Promise<string>
  stop: () => Promise<void>
}

export interface PrinterOptions {
  /** By default CUPS keeps printed files and history, as one that nobody has set up does. */
  keepJobs?: boolean
  /** A receipt printer, in the place of an A4 one. */
  roll?: boolean
}

function writeConfig(root: string, trayUri: string, { keepJobs, roll }: PrinterOptions) {
  const write = (name: string, lines: string[]) => writeFileSync(join(root, 'etc', name), `${lines.join('\n')}\n`)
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

/** Starts a private CUPS server with one printer. The caller stops it. */
export async function startCups({ keepJobs = true, roll = false }: PrinterOptions = {}): Promise<Printer> {
  needPrograms('The printer', { cupsd: 'cups', lpadmin: 'cups-client', pdftotext: 'poppler-utils' })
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
  const noBus = { DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${root}/no-bus` }
  const fullEnv = { ...process.env, ...env, ...noBus, LC_ALL: 'C', PATH: `${process.env.PATH}:/usr/sbin` }
  const run = async (command: string, ...args: string[]) =>
    (await promisify(execFile)(command, args, { env: fullEnv })).stdout

  const report = (reasons: string) => run('lpadmin', '-p', PRINTER_NAME, '-o', `printer-state-reasons=${reasons}`)

  const args = ['-f', '-c', `${root}/etc/cupsd.conf`, '-s', `${root}/etc/cups-files.conf`]
  const daemon = spawn('cupsd', args, { env: fullEnv, stdio: 'ignore' })
  endWithThisProcess(daemon)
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
      if (attempt === START_ATTEMPTS)
        throw new Error(`cupsd did not start:\n${readFileSync(`${root}/log/ErrorLog`, 'utf8')}`)
      await sleep(50)
    }
  } catch (error) {
    await stop()
    throw error
  }

  let slipsTaken = 0
  async function nextSlip() {
    for (const deadlineMs = Date.now() + SLIP_TIMEOUT_MS; Date.now() < deadlineMs; await sleep(50)) {
      const file = tray.files[slipsTaken]
      if (file === undefined) continue
      slipsTaken++
      return pdfText(readFileSync(file)).replace(/\s+/g, ' ').trim()
    }
    throw new Error('Nothing came out of the printer.')
  }

  return {
    env,
    nextSlip,
    printerName: PRINTER_NAME,
    run,
    printedFiles: () => [...tray.files],
    jobsTaken: () => tray.jobsTaken,
    printedTexts: () => tray.files.map((file) => pdfText(readFileSync(file))),
    jobs: async () => (await run('lpstat', '-W', 'all', '-o')).match(/^\S+/gm) ?? [],
    spoolFiles: () =>
      readdirSync(join(root, 'spool'), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => entry.name),
    jam: () => run('cupsdisable', PRINTER_NAME),
    stall: () => void (tray.stalled = true),
    report,
    refill() {
      tray.afterJob = () => {
        tray.afterJob = undefined
        return report('none')
      }
    },
    unjam: async () => {
      tray.stalled = false
      await report('none')
      return run('cupsenable', PRINTER_NAME)
    },
    stop,
  }
}
