import type { Failure } from '../../../shared/result'
import { alertFailure } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'
import { describeRefusal } from '../../platform/failure-text'

/** The calls that confirm an account show all of the backend's messages, where others show the last. */
export function alertEveryMessage(failure: Failure) {
  if (failure.kind === 'rejected') void showAlert({ message: describeRefusal(failure.messages) })
  else alertFailure(failure)
}
