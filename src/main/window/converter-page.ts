import { join } from 'node:path'
import { app, MessageChannelMain, session, WebContentsView, type Session } from 'electron'
import { converterMessage, type Conversion } from '../../shared/conversions'
import { fail, ok, type Failed, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { oneAtATime, unlessCancelled } from '../base/waiting'
import type { Converter, Watching } from '../papers/converter'
import { PORTAL_ORIGIN, serveApp } from './app-protocol'
import { cutOffNetwork, denyNavigation, restrictSession } from './containment'
import { killProcessOf } from './kill-process'

const MB = 1024 * 1024
const MEMORY_CAP_BYTES = 2048 * MB
/** WebAssembly never gives memory back, so a process that has grown this large does not get the next file. */
const REUSED_BELOW_BYTES = 600 * MB
const MEMORY_LOOK_INTERVAL_MS = 200
const PAGE_DEADLINE_MS = 90_000
/** People attach several files in a row, and a stick's thumbnails come one after another. */
const KEPT_OPEN_MS = 3_000
/** After a chooser has opened, until the person has had time to pick a file. */
const KEPT_WARM_MS = 60_000

/** One run of the hidden page, in a sandboxed process that has no bridge, no network and no disk. */
class ConverterProcess {
  private readonly view: WebContentsView
  private readonly channel = new MessageChannelMain()
  private readonly closing = new AbortController()

  constructor(pageSession: Session) {
    const preload = join(app.getAppPath(), 'out', 'preload', 'converter.cjs')
    this.view = new WebContentsView({
      webPreferences: { session: pageSession, preload, sandbox: true, backgroundThrottling: false, devTools: false },
    })
    const contents = this.view.webContents
    denyNavigation(contents)
    contents.on('render-process-gone', () => this.close())
    contents
      .loadURL(`${PORTAL_ORIGIN}/converter.html`)
      .then(() => contents.postMessage('port', null, [this.channel.port2]))
      .catch(() => this.close())
    this.channel.port1.start()
  }

  get isClosed() {
    return this.closing.signal.aborted
  }

  get memoryBytes() {
    const pid = this.isClosed ? undefined : this.view.webContents.getOSProcessId()
    return 1024 * (app.getAppMetrics().find((metrics) => metrics.pid === pid)?.memory.workingSetSize ?? 0)
  }

  /** A decoder cannot be interrupted, so whatever stops a conversion closes the process. */
  async run(conversion: Conversion, { signal, onProgress }: Watching): Promise<Result<unknown>> {
    const { port1 } = this.channel
    const { promise, resolve } = Promise.withResolvers<Result<unknown>>()
    const finished = new AbortController()
    const stop = (failure: Failed) => {
      resolve(failure)
      this.close()
    }
    const giveUp = () => stop(fileFailure('too-complex'))
    const deadline = setTimeout(giveUp, PAGE_DEADLINE_MS)
    const memoryWatch = setInterval(() => this.memoryBytes > MEMORY_CAP_BYTES && giveUp(), MEMORY_LOOK_INTERVAL_MS)
    signal.addEventListener('abort', () => stop(fail('cancelled')), { signal: finished.signal })
    this.closing.signal.addEventListener('abort', giveUp, { signal: finished.signal })

    port1.on('message', ({ data }) => {
      const message = converterMessage.safeParse(data).data
      if (message?.kind === 'progress') {
        deadline.refresh()
        onProgress?.(message.pages)
      } else if (message?.kind === 'done') resolve(ok(message.output))
      // A decoder that has failed may be left in any state.
      else stop(fileFailure(message?.problem ?? 'unreadable'))
    })
    port1.postMessage(conversion)

    try {
      return await promise
    } finally {
      finished.abort()
      clearTimeout(deadline)
      clearInterval(memoryWatch)
      port1.removeAllListeners('message')
    }
  }

  close() {
    if (this.isClosed) return
    this.closing.abort()
    this.channel.port1.close()
    const contents = this.view.webContents
    killProcessOf(contents)
    contents.close()
  }
}

/** Starts the converter's page when a file needs it. No process outlives a visit, so none holds two people's papers. */
export class ConverterPage implements Converter {
  private readonly inTurn = oneAtATime()
  private pageSession?: Session
  private process?: ConverterProcess
  private closeLater?: NodeJS.Timeout
  private isWaitingForFile = false

  run(conversion: Conversion, watching: Watching) {
    // Someone who cancels does not wait for the conversions ahead of theirs.
    return unlessCancelled(watching.signal, () => this.inTurn(() => this.runNow(conversion, watching)))
  }

  /** For the end of a visit. Its own conversions stop by their signals; only one for a print may still finish. */
  closeWhenFree() {
    void this.inTurn(() => {
      this.isWaitingForFile = false
      this.process?.close()
    })
  }

  private async runNow(conversion: Conversion, watching: Watching) {
    if (watching.signal.aborted) return fail('cancelled')
    clearTimeout(this.closeLater)
    if (!this.process || this.process.isClosed) this.process = new ConverterProcess(this.session())
    const result = await this.process.run(conversion, watching)
    if (this.process.memoryBytes > REUSED_BELOW_BYTES) this.process.close()
    // A stick's thumbnails are drawn while the person is still choosing.
    if (conversion.name !== 'thumbnail') this.isWaitingForFile = conversion.name === 'warmUp'
    this.closeLater = setTimeout(() => this.closeWhenFree(), this.isWaitingForFile ? KEPT_WARM_MS : KEPT_OPEN_MS)
    return result
  }

  private session() {
    if (this.pageSession) return this.pageSession
    // A partition of its own never shares the portal's process. Without "persist:" it lives in memory.
    this.pageSession = session.fromPartition('converter')
    serveApp(this.pageSession, undefined)
    restrictSession(this.pageSession)
    cutOffNetwork(this.pageSession)
    return this.pageSession
  }
}
