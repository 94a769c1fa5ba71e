// What a process and all its descendants hold, read from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs'

function familyOf(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    orNothing(() => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean), []),
  )
  return [pid, ...children.flatMap((child) => orNothing(() => familyOf(child), []))]
}

/** A thread or a helper process may end between being listed and being read. */
function orNothing(read, nothing) {
  try {
    return read()
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return nothing
    throw error
  }
}

/** Memory is the proportional set size, which counts a shared page once. */
export function footprintOf(pid) {
  const sum = (measure) => familyOf(pid).reduce((total, member) => total + orNothing(() => measure(member), 0), 0)
  return {
    memoryMb: sum(
      (member) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${member}/smaps_rollup`, 'utf8'))?.[1] ?? 0) / 1024,
    ),
    handles: sum((member) => readdirSync(`/proc/${member}/fd`).length),
  }
}

/** The most that one process has had resident so far, or 0 once it has ended. */
export const peakMemoryMbOf = (pid) =>
  orNothing(() => Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024, 0)
