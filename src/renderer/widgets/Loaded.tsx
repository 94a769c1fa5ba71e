import { Button, Spinner } from '@fluentui/react-components'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Failure } from '../../shared/result'
import type { Read } from '../platform/reads'
import { describeFailure } from '../platform/failure-text'
import { Notice } from '../ui/Notice'

interface Props<Data> {
  read: Read<Data>
  /** A better message than the usual one for some failures. */
  explain?: (failure: Failure) => string | undefined
  children: (data: Data) => ReactNode
}

/** The loading and error states of a read. What was loaded stays if reading it again fails, so no form is lost. */
export function Loaded<Data>({ read, explain, children }: Props<Data>) {
  const { t } = useTranslation()
  const failure = read.isFetching ? undefined : read.error?.failure
  const retry = <Button onClick={() => void read.refetch()}>{t('common.retry')}</Button>
  return (
    <>
      {failure && (
        <Notice tone="error" action={retry}>
          {explain?.(failure) ?? describeFailure(failure)}
        </Notice>
      )}
      {read.data !== undefined ? children(read.data) : !failure && <Spinner size="large" label={t('common.loading')} />}
    </>
  )
}
