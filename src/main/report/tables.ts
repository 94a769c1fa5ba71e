// The report's figures, named in Romanian. The CSV and the page both read them from here, so they cannot disagree.
import { FORM_IDS } from '../../shared/forms/catalogue'
import { FORM_TITLES } from '../../shared/forms/titles'
import { FILING_OUTCOMES, PAYMENT_OUTCOMES } from '../base/audit-events'
import { OUTAGE_CAUSES } from './outages'
import { TASK_ENDS, type Form, type Task, type TerminalFigures } from './terminal-figures'

export const FORMS: Form[] = [...FORM_IDS, 'added', 'unnamed']
export const TASKS: Task[] = ['signIn', 'recovery', 'registration', 'payment', ...FORMS]
export const HOURS = Array.from({ length: 24 }, (_, hour) => hour)

export const WORDS = {
  filing: { filed: 'Depuse', 'not-filed': 'Încercări nereușite', unknown: 'Rezultat necunoscut' },
  payment: {
    paid: 'Plătite și înregistrate',
    accepted: 'Acceptate de bancă',
    declined: 'Refuzate',
    cancelled: 'Anulate',
    unknown: 'Rezultat necunoscut',
  },
  taskEnd: {
    finished: 'Au terminat',
    afterFailure: 'După o eroare sau un refuz',
    walkedAway: 'Au plecat de la terminal',
    left: 'Au încheiat vizita',
  },
  outage: {
    unreachable: 'Fără legătură cu serverul',
    interrupted: 'Avarie sau pană de curent',
    page: 'Ecranul nu a putut fi afișat',
    config: 'Configurație greșită',
    closed: 'Închis de personal',
    stopped: 'Aplicație oprită',
  },
  task: {
    signIn: 'Autentificare',
    recovery: 'Recuperarea parolei',
    registration: 'Crearea unui cont',
    payment: 'Plată',
    added: 'Formulare adăugate de direcție',
    unnamed: 'Cerere fără tip în jurnal',
  },
}

export const titleOf = (task: Task) => (typeof task === 'number' ? FORM_TITLES[`form${task}`] : WORDS.task[task])

export const outageHours = ({ outages }: TerminalFigures, cause: (typeof OUTAGE_CAUSES)[number]) =>
  outages.durationMs(cause) / 3_600_000

export type Row = [indicator: string, category: string, detail: string, value: number]

/** Every figure of one terminal that is not zero. */
export function rowsOf(terminal: TerminalFigures): Row[] {
  const { visitsByHour, filings, payments, tasks, outages } = terminal
  const rows: Row[] = [
    // Excel would turn "09:00" or "9-10" into a time or a date.
    ...HOURS.map((hour): Row => ['Vizite', `ora ${String(hour).padStart(2, '0')}`, '', visitsByHour[hour] ?? 0]),
    ...FORMS.flatMap((form) =>
      FILING_OUTCOMES.map((outcome): Row => [
        'Cereri',
        titleOf(form),
        WORDS.filing[outcome],
        filings.get(form, outcome),
      ]),
    ),
    ...PAYMENT_OUTCOMES.map((outcome): Row => ['Plăți', WORDS.payment[outcome], '', payments.get(outcome) ?? 0]),
    ...TASKS.flatMap((task) =>
      TASK_ENDS.map((end): Row => {
        const count = tasks.get(task, end)
        return end === 'finished'
          ? ['Operațiuni terminate', titleOf(task), '', count]
          : ['Renunțări', titleOf(task), WORDS.taskEnd[end], count]
      }),
    ),
    ...OUTAGE_CAUSES.map((cause): Row => [
      'Ore în afara serviciului',
      WORDS.outage[cause],
      '',
      outageHours(terminal, cause),
    ]),
    ['Opriri bruște', '', '', outages.interruptions],
  ]
  return rows.filter(([, , , value]) => value > 0)
}
