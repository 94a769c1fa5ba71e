import { fail, type DeviceProblem, type Failed, type FileProblem } from '../../shared/result'

export const fileFailure = (problem: FileProblem): Failed => fail({ kind: 'file', problem })

export const deviceFailure = (problem: DeviceProblem): Failed => fail({ kind: 'device', problem })

/** The system's name for an error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}
