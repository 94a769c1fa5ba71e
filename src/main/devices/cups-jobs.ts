// Requests that the CUPS commands cannot make. In CUPS 2.4, `cancel -x` leaves a job's history and file behind, and
// `lpstat` does not tell a printed job from a cancelled one.
import { userInfo } from 'node:os'
import { askCups, TAG, type Attribute, type JobAttributes } from './ipp'
import type { JobState, PrintQueue } from './print-queue'
import { JOB_TITLE } from './printer'

export interface CupsJob {
  /** As `lpstat -H` prints it: a socket's path, or `host:port`. */
  server: string
  id: string
  owner: string
}

const LOCAL_SERVER = '/run/cups/cups.sock'
const OPERATION = { cancelJob: 0x08, getJobAttributes: 0x09, getJobs: 0x0a }
const STATE = { stopped: 6, completed: 9 }
const STATUS = { firstFailure: 0x0100, notFound: 0x0406 }

function stateOf(job: JobAttributes | undefined): JobState {
  const state = Number(job?.['job-state'])
  if (state === STATE.completed) return 'printed'
  return state < STATE.stopped ? 'under-way' : 'failed'
}

function askAbout({ server, id, owner }: CupsJob, operation: number, detail: Attribute, signal?: AbortSignal) {
  const job: Attribute = [TAG.uri, 'job-uri', `ipp://localhost/jobs/${id}`]
  return askCups(server, operation, [job, [TAG.name, 'requesting-user-name', owner], detail], signal)
}

/** `forgotten`: the job has left the queue of a CUPS that keeps no history. */
export async function jobState(job: CupsJob, signal?: AbortSignal): Promise<JobState | 'forgotten'> {
  const wanted: Attribute = [TAG.keyword, 'requested-attributes', 'job-state']
  const answer = await askAbout(job, OPERATION.getJobAttributes, wanted, signal)
  return answer?.status === STATUS.notFound ? 'forgotten' : stateOf(answer?.jobs[0])
}

/** Cancels the job if it is still under way, and deletes its file and its history. */
export async function purgeJob(job: CupsJob, signal?: AbortSignal): Promise<void> {
  await askAbout(job, OPERATION.cancelJob, [TAG.boolean, 'purge-job', '\x01'], signal)
}

/** The jobs that Chromium sent to a CUPS queue. They belong to the terminal's user, so ours are known by their title. */
export function cupsQueue(printerName: string, server = process.env.CUPS_SERVER ?? LOCAL_SERVER): PrintQueue {
  return {
    jobTitle: JOB_TITLE,
    async ownJobs(signal) {
      const owner = userInfo().username
      const query: Attribute[] = [
        [TAG.uri, 'printer-uri', `ipp://localhost/printers/${encodeURIComponent(printerName)}`],
        [TAG.name, 'requesting-user-name', owner],
        [TAG.boolean, 'my-jobs', '\x01'],
        [TAG.keyword, 'which-jobs', 'all'],
        [TAG.keyword, 'requested-attributes', 'job-id'],
        [TAG.keyword, '', 'job-name'],
        [TAG.keyword, '', 'job-state'],
        // CUPS gives a finished job's name only if something else makes it load the whole job.
        [TAG.keyword, '', 'job-hold-until'],
      ]
      const answer = await askCups(server, OPERATION.getJobs, query, signal)
      if (!answer || answer.status >= STATUS.firstFailure) return undefined
      return answer.jobs
        .filter((job) => job['job-name'] === JOB_TITLE)
        .map((job) => ({ state: stateOf(job), remove: () => purgeJob({ server, id: String(job['job-id']), owner }) }))
    },
  }
}
