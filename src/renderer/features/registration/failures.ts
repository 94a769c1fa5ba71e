import { t } from 'i18next'
import type { Failure } from '../../../shared/result'
import { alertFailure } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'

/** An account whose answer was lost can be found by signing in, which then asks for the code. */
export function alertAccountFailure(failure: Failure) {
  if (failure.kind === 'unconfirmed') void showAlert({ message: t('registration.unconfirmed') })
  else alertFailure(failure)
}
