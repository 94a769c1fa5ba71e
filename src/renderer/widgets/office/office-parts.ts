import type { TFunction } from 'i18next'
import type { OfficeHelp } from '../../../shared/contract/guide'
import type { Say } from '../errands/use-guide'

/** One topic of the office's information, for the screen and for paper alike. */
export interface OfficePart {
  title: string
  facts: { label: string; value: string }[]
  note?: string
}

const isSupplied = ({ facts, note }: OfficePart) => facts.length > 0 || note !== undefined
const factsGiven = (facts: [string, string | undefined][]) =>
  facts.flatMap(([label, value]) => (value ? [{ label, value }] : []))
const inFours = (iban: string) => iban.replace(/.{4}(?=.)/g, '$& ')

export function visitingParts(
  { address, phone, email, hours, counters }: OfficeHelp,
  t: TFunction,
  say: Say,
): OfficePart[] {
  const contact = factsGiven([
    [t('guide.office.address'), address && say(address)],
    [t('guide.office.phone'), phone && say(phone)],
    [t('guide.office.email'), email],
  ])
  return [
    { title: t('guide.office.hours'), facts: hours.map(({ days, time }) => ({ label: say(days), value: say(time) })) },
    { title: t('guide.office.contact'), facts: contact },
    {
      title: t('guide.office.counters'),
      facts: counters.map(({ name, handles }) => ({ label: say(handles), value: say(name) })),
    },
  ].filter(isSupplied)
}

export function payingParts({ cashDesk, transfer }: OfficeHelp, t: TFunction, say: Say): OfficePart[] {
  const payee = factsGiven([
    [t('guide.office.beneficiary'), transfer && say(transfer.beneficiary)],
    [t('guide.office.taxId'), transfer?.taxId],
  ])
  const accounts = (transfer?.accounts ?? []).map(({ purpose, iban }) => ({
    label: say(purpose),
    value: inFours(iban),
  }))
  return [
    { title: t('guide.office.cashDesk'), facts: [], note: cashDesk && say(cashDesk) },
    {
      title: t('guide.office.transfer'),
      facts: [...payee, ...accounts],
      note: transfer && t('guide.office.transferNote'),
    },
  ].filter(isSupplied)
}
