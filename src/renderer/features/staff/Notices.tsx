import { Button } from '@fluentui/react-components'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { NoticeReach, StaffNotice } from '../../../shared/contract/office'
import { displayDate } from '../../../shared/dates'
import { MAX_STAFF_NOTICES } from '../../../shared/office'
import type { Result } from '../../../shared/result'
import { parseDate, parseText } from '../../../shared/values'
import { cleaned } from '../../../shared/values/cleaned'
import { showAlert } from '../../platform/alert-queue'
import { useToday } from '../../platform/office'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { toast } from '../../platform/toast-list'
import { Form } from '../../ui/fields/Form'
import { TextField } from '../../ui/fields/TextField'
import { Card, Columns, Muted, Row } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { useSay } from '../../widgets/errands/use-guide'
import { DateField } from '../../widgets/fields/typed-fields'
import { Loaded } from '../../widgets/Loaded'

const BLANK = { ro: '', en: '', from: '', until: '' }

const dayOf = (typed: string) => cleaned(parseDate(typed)) ?? undefined

/** Says how far a change has reached. A share that did not answer is said in an alert, so that it is not missed. */
function useReport() {
  const { t } = useTranslation()
  return (result: Result<NoticeReach>) => {
    if (!result.ok) return
    const message = t(`office.staff.reach.${result.value}`)
    if (result.value === 'waiting') void showAlert({ message })
    else toast(message)
  }
}

function Posted({ notice: { id, text, from, until } }: { notice: StaffNotice }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const say = useSay()
  const report = useReport()
  const remove = (
    <Button aria-description={say(text)} onClick={() => void act('staff.removeNotice', { id }).then(report)}>
      {t('office.staff.remove')}
    </Button>
  )
  const days = [
    from && t('office.staff.shownFrom', { day: displayDate(from) }),
    until ? t('office.staff.shownUntil', { day: displayDate(until) }) : t('office.staff.untilRemoved'),
  ]
  return (
    <Notice title={say(text)} action={remove}>
      {days.filter(Boolean).join(' ')}
    </Notice>
  )
}

function NewNotice() {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const today = useToday().date
  const report = useReport()
  const form = useForm({ defaultValues: BLANK })

  async function post(typed: typeof BLANK) {
    const ro = cleaned(parseText(typed.ro)) ?? ''
    const text = { ro, en: cleaned(parseText(typed.en)) ?? ro }
    const result = await act('staff.postNotice', { text, from: dayOf(typed.from), until: dayOf(typed.until) })
    report(result)
    if (result.ok) form.reset(BLANK)
  }

  function checkEnd(typed: string) {
    const until = dayOf(typed) ?? today
    const isTooEarly = [today, dayOf(form.getValues('from')) ?? today].some((day) => until < day)
    return isTooEarly ? t('office.staff.endsTooEarly') : undefined
  }

  return (
    <Form form={form} onSubmit={post}>
      <TextField name="ro" label={t('office.staff.ro')} />
      <TextField name="en" label={t('office.staff.en')} optional />
      <Columns>
        <DateField name="from" label={t('office.staff.from')} optional />
        <DateField name="until" label={t('office.staff.until')} optional check={checkEnd} />
      </Columns>
      <Row>
        <Button type="submit" appearance="primary">
          {t('office.staff.post')}
        </Button>
      </Row>
    </Form>
  )
}

export function Notices() {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('staff.notices', {})}>
      {(notices) => (
        <>
          <Card>
            <h2>{t('office.staff.posted')}</h2>
            {notices.map((notice) => (
              <Posted key={notice.id} notice={notice} />
            ))}
            {notices.length === 0 && <p>{t('office.staff.none')}</p>}
            <Muted>{t('office.staff.fromConfig')}</Muted>
          </Card>
          <Card>
            <h2>{t('office.staff.new')}</h2>
            {notices.length < MAX_STAFF_NOTICES ? <NewNotice /> : <p>{t('office.staff.full')}</p>}
          </Card>
        </>
      )}
    </Loaded>
  )
}
