import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { isIssuerAccepted, isTokenUsable, verdictOn, type Verdict } from '../../../shared/backend-report'
import type { BackendReport, CallFinding, CheckedCall, FieldDifference } from '../../../shared/contract/staff'
import { Card } from '../../ui/layout'
import { Notice, type Tone } from '../../ui/Notice'
import styles from './staff.module.css'

const WORST_FIRST: Verdict[] = ['problem', 'note', 'fits']
const TONES: Record<Verdict, Tone> = { problem: 'warning', note: 'info', fits: 'success' }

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
    case 'not-a-form':
    case 'account-refused':
      return t(`staff.report.${finding.kind}`)
    case 'way-unavailable':
      return (
        <>
          <p>{t('staff.report.way-unavailable', { status: finding.status })}</p>
          {finding.fields.length > 0 && <p>{t('staff.report.asksFor', { fields: finding.fields.join(', ') })}</p>}
        </>
      )
    case 'drawn':
      return (
        <ul>
          {finding.leftOut.map(({ why, name, directive }, index) => (
            <li key={index}>{t(`staff.report.leftOut.${why}`, { name, directive: directive ?? '' })}</li>
          ))}
        </ul>
      )
    case 'refused':
    case 'not-json':
      return t(`staff.report.${finding.kind}`, { status: finding.status })
    case 'failed':
      return finding.cause
        ? t(`staff.lineFaults.${finding.cause}`)
        : t('staff.report.failed', { cause: finding.failure.kind })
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
  const isAccepted = isIssuerAccepted(token)
  return (
    <Notice tone={isTokenUsable(token) ? 'success' : 'error'} title={t('staff.report.token')}>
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

function Checked({ checked }: { checked: CheckedCall }) {
  const { t } = useTranslation()
  return (
    <Notice tone={TONES[verdictOn(checked)]} title={checked.call}>
      <Finding finding={checked.finding} />
      {checked.isOptional && <p>{t('staff.report.optional')}</p>}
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
  const { token, otherToken, calls, forms = [] } = report
  // There are dozens of forms, so those that fit are only counted.
  const formsToShow = forms.filter((form) => verdictOn(form) !== 'fits')
  const callsOf = (verdict: Verdict) => [...calls, ...formsToShow].filter((checked) => verdictOn(checked) === verdict)
  const atFault = callsOf('problem').length
  return (
    <Card className={styles.technical}>
      <h2 ref={heading} tabIndex={-1}>
        {t('staff.report.title', { atFault, total: calls.length + forms.length })}
      </h2>
      <Token token={token} />
      {otherToken && <Token token={otherToken} />}
      {forms.length > 0 && (
        <p>{t('staff.report.forms', { whole: forms.length - formsToShow.length, total: forms.length })}</p>
      )}
      {WORST_FIRST.flatMap(callsOf).map((checked) => (
        <Checked key={checked.call} checked={checked} />
      ))}
    </Card>
  )
}
