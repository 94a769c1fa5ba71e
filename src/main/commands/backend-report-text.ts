// The backend check's report as lines of text. The staff panel draws the same report.
import { isIssuerAccepted, isTokenUsable, verdictOn, type Verdict } from '../../shared/backend-report'
import type { BackendReport, CallFinding, CheckedCall, FieldDifference, TokenReport } from '../../shared/contract/staff'
import type { LeftOut } from '../../shared/forms/model'
import { LINE_FAULTS } from '../../shared/line-fault'

const LABELS: Record<Verdict, string> = { problem: 'PROBLEM', note: 'note', fits: 'ok' }
const LABEL_WIDTH = 9

interface Entry {
  verdict: Verdict
  title: string
  details: string[]
}

function describeDifference(difference: FieldDifference) {
  const { kind, field } = difference
  if (kind === 'type') return `Another type: ${field} is ${difference.found}, not ${difference.expected}`
  return kind === 'missing' ? `Missing: ${field}` : `Unknown (ignored): ${field}`
}

function describeLeftOut({ name, why, directive }: LeftOut) {
  const reasons = {
    'unknown-directive': `its directive "${directive}" is not known`,
    'unsafe-path': 'its answer would go where none may',
    'no-options': 'it is a choice with no options',
    'no-question': 'it depends on a question that the form does not ask',
  }
  return `Not drawn: ${name || 'an element with no key'}, because ${reasons[why]}`
}

function describeFinding(finding: CallFinding): string[] {
  switch (finding.kind) {
    case 'compared':
      return [
        ...finding.differences.map(describeDifference),
        ...finding.emptyLists.map((field) => `Empty list, not checked: ${field}`),
      ]
    case 'drawn':
      return finding.leftOut.map(describeLeftOut)
    case 'not-a-form':
      return ['The answer is not a description of a form.']
    case 'way-unavailable':
      return [
        `The backend lacks this way of signing in, or wants more than we send (code ${finding.status}).`,
        ...finding.fields.map((field) => `It asks for: ${field}`),
        'Set firstSignIn to the other way.',
      ]
    case 'account-refused':
      return ['The backend did not let the test account in. Check its password, and its CNP, CUI or email.']
    case 'refused':
      return [`The backend refused the call, with code ${finding.status}.`]
    case 'not-json':
      return [`The answer is not a JSON object (HTTP ${finding.status}).`]
    case 'failed':
      return [finding.cause ? LINE_FAULTS[finding.cause] : `No complete answer arrived (${finding.failure.kind}).`]
    case 'skipped':
      return ['Not checked: there is no record to ask for.']
  }
}

const callEntry = (checked: CheckedCall): Entry => ({
  verdict: verdictOn(checked),
  title: checked.call,
  details: [...describeFinding(checked.finding), ...(checked.isOptional ? ['The terminal works without this.'] : [])],
})

function tokenEntry(token: TokenReport | null): Entry {
  if (!token) {
    const advice = 'Check the password. With both the CNP and the email, each way of signing in is tried.'
    return { verdict: 'problem', title: 'No token, so the other calls were not made', details: [advice] }
  }
  const refused = `That issuer is not accepted. backend.issuers has: ${token.acceptedIssuers.join(', ')}`
  return {
    verdict: isTokenUsable(token) ? 'fits' : 'problem',
    title: `Token issued by ${token.issuer ?? 'nobody (it has no iss)'}`,
    details: [...(isIssuerAccepted(token) ? [] : [refused]), ...(token.hasExpiry ? [] : ['It has no expiry (exp).'])],
  }
}

export function describeReport({ token, otherToken, calls, forms = [] }: BackendReport) {
  const tokens = otherToken ? [token, otherToken] : [token]
  const entries = [...calls.map(callEntry), ...forms.map(callEntry), ...tokens.map(tokenEntry)]
  const problemCount = entries.filter(({ verdict }) => verdict === 'problem').length
  const lines = entries.flatMap(({ verdict, title, details }) => [
    LABELS[verdict].padEnd(LABEL_WIDTH) + title,
    ...details.map((detail) => ' '.repeat(LABEL_WIDTH + 2) + detail),
  ])
  lines.push('', `Problems: ${problemCount}. Calls checked: ${calls.length}. Forms opened: ${forms.length}.`)
  // Names come from the backend, and a control character in one would be obeyed by the administrator's console.
  return { lines: lines.map((line) => line.replace(/\p{Cc}/gu, '?')), problemCount }
}
