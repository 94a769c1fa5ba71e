import { t } from 'i18next'
import { useEffect } from 'react'
import type { Failure } from '../../../shared/result'
import { useRead } from '../../platform/reads'
import { alertFailure } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'
import { isSilent } from '../../platform/failure-text'

/** The help dialogs have their own words for a call that brought no answer. */
export function alertHelpFailure(failure: Failure) {
  if (failure.kind === 'unreachable' || failure.kind === 'timeout') void showAlert({ message: t('help.problem') })
  else alertFailure(failure)
}

/** Read afresh for each dialog, because whether there are any decides where it starts. */
export function useFaqs(enabled = true) {
  const read = useRead('help.faqs', {}, { enabled, gcTime: 0 })
  const { error } = read
  useEffect(() => {
    if (error && !isSilent(error.failure)) alertHelpFailure(error.failure)
  }, [error])
  return read
}
