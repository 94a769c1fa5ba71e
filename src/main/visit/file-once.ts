import { mayHaveArrived } from '../../shared/lost-answer'
import { fail, type Result } from '../../shared/result'
import { perVisit, type Visit } from './visit'

/** What is being filed. It is named by kind and not by content, so that rewording it is no way round the warning. */
type Subject = `form ${number}` | `reply ${string}` | 'certificate' | 'support'

const inDoubt = perVisit(() => new Set<Subject>())

/** The one way to file. After a send that may have arrived, the next goes out only as a deliberate `resend`. */
export async function fileOnce<Value>(
  visit: Visit,
  { subject, resend }: { subject: Subject; resend: boolean },
  send: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const doubted = inDoubt(visit)
  if (doubted.has(subject) && !resend) return fail('unconfirmed')
  const result = await send()
  if (result.ok) doubted.delete(subject)
  else if (mayHaveArrived(result.failure)) doubted.add(subject)
  return result
}
