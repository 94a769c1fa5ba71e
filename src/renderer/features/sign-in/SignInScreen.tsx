import { Button } from '@fluentui/react-components'
import { lazy, useEffect, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { ConfirmationNeeded, SignInBy } from '../../../shared/contract/session'
import { parseEmail, parseSignInId } from '../../../shared/values'
import { cleaned } from '../../../shared/values/cleaned'
import { alertFailure } from '../../platform/act'
import { usePlatform } from '../../platform/provider'
import { carriedOver, useCarryOver } from '../../platform/carried-over'
import { codeDraftOf, deliveryOf, type Delivery } from '../../widgets/codes/delivery'
import { alertEveryMessage } from '../../widgets/codes/every-message'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { Form } from '../../ui/fields/Form'
import { PasswordField } from '../../ui/fields/PasswordField'
import { TextField } from '../../ui/fields/TextField'
import { SignInIdField } from '../../widgets/fields/SignInIdField'
import { Card } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { dropDraft, getDraft, keepDraft, useDraft } from '../../platform/drafts'
import { StartPage } from './StartPage'
import { useOtherWay } from './other-way'

const ConfirmAccountForm = lazy(() => import('../../widgets/codes/ConfirmAccountForm'))

type Stage = { kind: 'credentials' } | (ConfirmationNeeded & { delivery: Delivery }) | { kind: 'confirmed' }

const PARSERS = { taxId: parseSignInId, email: parseEmail }

export function SignIn({ by }: { by: SignInBy }) {
  const { t } = useTranslation()
  const { act, setCitizen, terminal } = usePlatform()
  const otherWay = useOtherWay(by)
  const [stage, setStage] = useState<Stage>({ kind: 'credentials' })
  const form = useForm({ defaultValues: { ...carriedOver(), password: '', remember: false } })
  useCarryOver(form)

  const draft = useDraft('demoAccount')
  useEffect(() => {
    if (!draft) return
    form.reset({ ...form.getValues(), taxId: draft.identifier, email: draft.email, password: draft.password })
    setStage({ kind: 'credentials' })
  }, [draft, form])

  // A clerk types next, and so does whoever holds a code. On a kiosk the keyboard would hide the ways with no account.
  const destination = useDraft('destination')
  const holdsCode = useDraft('holdsCode')
  const typesNext = holdsCode ?? (terminal.mode === 'counter' ? destination : undefined)
  useEffect(() => {
    if (typesNext) form.setFocus(by)
  }, [typesNext, form, by])

  async function signIn() {
    const { password, remember, [by]: typed } = form.getValues()
    const identifier = cleaned(PARSERS[by](typed)) ?? ''
    const result = await act('session.signIn', { by, identifier, password, remember }, (failure) =>
      failure.kind === 'sign-in-way-unavailable' ? otherWay.lead() : alertFailure(failure),
    )
    // Whoever is turned away may leave, and the next person must not be able to read the password or try it again.
    if (!result.ok) return form.resetField('password', { defaultValue: '' })
    if (result.value.kind === 'signed-in') return setCitizen(result.value.citizen)
    setStage({ ...result.value, delivery: await provideCode(result.value) })
  }

  /** The backend sends no code by itself. If this fails, the next step has a button to ask again. */
  async function provideCode(account: ConfirmationNeeded) {
    const key = codeDraftOf(account)
    const known = getDraft(key) ?? (holdsCode ? 'held' : undefined)
    const delivery = known ?? deliveryOf(await act('registration.resendCode', account, alertEveryMessage))
    if (delivery === 'sent' || delivery === 'held') keepDraft(key, delivery)
    // An account may go on to ask for a second code, by email.
    dropDraft('holdsCode')
    return delivery
  }

  /** The password has been out of sight, and whoever goes back may not be the one who typed it. */
  function giveUp() {
    form.setValue('password', '')
    setStage({ kind: 'credentials' })
  }

  if (stage.kind === 'confirmation-needed') {
    return (
      <Page form step={stage.kind} title={t(`signIn.confirm.${stage.channel}`)} lead={t('signIn.confirm.lead')}>
        <Card>
          <ConfirmAccountForm
            addressee={stage}
            phone={stage.phone}
            delivery={stage.delivery}
            onConfirmed={() => setStage({ kind: 'confirmed' })}
            onBack={giveUp}
          />
        </Card>
      </Page>
    )
  }

  return (
    <StartPage by={by} step={stage.kind}>
      {stage.kind === 'confirmed' && <Notice tone="success">{t('signIn.confirm.done')}</Notice>}
      {stage.kind === 'credentials' && otherWay.wasLedHere && <Notice>{t(`signIn.ledTo.${by}`)}</Notice>}
      <Form short form={form} onSubmit={signIn}>
        {by === 'taxId' ? (
          <SignInIdField name="taxId" label={t('signIn.taxId')} />
        ) : (
          <TextField
            name="email"
            label={t('signIn.email')}
            parse={parseEmail}
            inputMode="email"
            autoCapitalize="none"
          />
        )}
        <PasswordField name="password" label={t('signIn.password')} />
        {terminal.mode === 'counter' && <CheckboxField name="remember" label={t('signIn.remember')} />}
        <Button type="submit" appearance="primary">
          {t('signIn.submit')}
        </Button>
      </Form>
    </StartPage>
  )
}

/** The resting screen. */
export function SignInScreen() {
  return <SignIn by={usePlatform().terminal.firstSignIn} />
}
