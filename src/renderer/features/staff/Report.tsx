import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { BackendReport, CallFinding, FieldDifference } from '../../../shared/contract/staff'
import { Card } from '../../ui/layout'
import { Notice, type Tone } from '../../ui/Notice'
import styles from './staff.module.css'

const WORST_FIRST: Tone[] = ['warning', 'info', 'success']

/** The portal ignores a field that it does not know, so that alone is no fault. */
function toneOf(finding: CallFinding): Tone {
  if (finding.kind === 'skipped') return 'info'
  if (finding.kind !== 'compared' || finding.differences.some(({ kind }) => kind !== 'unknown')) return 'warning'
  return finding.differences.length > 0 ? 'info' : 'success'
}

function Difference({ difference }: { difference: FieldDifference }) {
  const { t } = useTranslation()
  const { field } = difference
  if (difference.kind !== 'type') return <li>{t(`staff.report.${difference.kind}`, { field })}</li>
  const expected = t(`staff.report.types.${difference.expected}`)
  return <li>{t('staff.report.type', { field, expected, found: t(`staff.report.types.${difference.found}`) })}</li>
}

function Finding({ finding }: { finding: CallFinding }) {
  const { t } = useTranslation()
  switch (finding.kind) {
    case 'skipped':
      return t('staff.report.skipped')
    case 'refused':
    case 'not-json':
      return t(`staff.report.${finding.kind}`, { status: finding.status })
    case 'failed':
      return t('staff.report.failed', { cause: finding.failure.kind })
    case 'compared':
      return (
        <>
          {finding.differences.length === 0 ? (
            <p>{t('staff.report.fits')}</p>
          ) : (
            <ul>
              {finding.differences.map((difference, index) => (
                <Difference key={index} difference={difference} />
              ))}
            </ul>
          )}
          {finding.emptyLists.length > 0 && (
            <p>{t('staff.report.emptyLists', { fields: finding.emptyLists.join(', ') })}</p>
          )}
        </>
      )
  }
}

function Token({ token }: Pick<BackendReport, 'token'>) {
  const { t } = useTranslation()
  if (!token) return <Notice tone="error">{t('staff.report.noToken')}</Notice>
  const { issuer, acceptedIssuers, hasExpiry } = token
  const isAccepted = issuer !== null && acceptedIssuers.includes(issuer)
  return (
    <Notice tone={isAccepted && hasExpiry ? 'success' : 'error'} title={t('staff.report.token')}>
      <p>
        {issuer === null
          ? t('staff.report.noIssuer')
          : t(isAccepted ? 'staff.report.issuerAccepted' : 'staff.report.issuerRefused', { issuer })}
      </p>
      {!isAccepted && <p>{t('staff.report.acceptedIssuers', { issuers: acceptedIssuers.join(', ') })}</p>}
      {!hasExpiry && <p>{t('staff.report.noExpiry')}</p>}
    </Notice>
  )
}

export function Report({ report }: { report: BackendReport }) {
  const { t } = useTranslation()
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    heading.current?.focus({ preventScroll: true })
    heading.current?.scrollIntoView()
  }, [])
  const callsOf = (tone: Tone) => report.calls.filter(({ finding }) => toneOf(finding) === tone)
  const atFault = callsOf('warning').length
  return (
    <Card className={styles.technical}>
      <h2 ref={heading} tabIndex={-1}>
        {t('staff.report.title', { atFault, total: report.calls.length })}
      </h2>
      <Token token={report.token} />
      {WORST_FIRST.flatMap(callsOf).map(({ call, finding }) => (
        <Notice key={call} tone={toneOf(finding)} title={call}>
          <Finding finding={finding} />
        </Notice>
      ))}
    </Card>
  )
}
