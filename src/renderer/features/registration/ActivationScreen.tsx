import { useRef, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { NewAccount } from '../../../shared/contract/registration'
import { isCompanyId } from '../../../shared/values/cnp-or-cui'
import { carriedOver, useCarryOver } from '../../platform/carried-over'
import ConfirmAccountForm from '../../widgets/codes/ConfirmAccountForm'
import { usePlatform } from '../../platform/provider'
import { useWorkOnScreen } from '../../platform/unsent-work'
import { useApplicantForms } from './answers'
import { alertAccountFailure } from './failures'
import { PinStep, type PinAnswers } from './PinStep'
import { StepPage } from './StepPage'
import { DetailsStep, DoneStep, PasswordStep } from './steps'

const STEPS = ['pin', 'details', 'password', 'code'] as const
type PlainStep = 'pin' | 'details' | 'password' | 'done'
type Stage = { step: PlainStep } | ({ step: 'code' } & NewAccount)

/** For taxpayers whom the office has enrolled: a PIN takes the place of their papers. */
export default function ActivationScreen() {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [stage, setStage] = useState<Stage>({ step: 'pin' })
  const goTo = (step: PlainStep) => () => setStage({ step })

  const identity = useForm<PinAnswers>({ defaultValues: { taxId: carriedOver().taxId, pin: '' } })
  const { details, passwords, applicant } = useApplicantForms()
  const prefilledFor = useRef('')
  const taxId = identity.watch('taxId')
  useCarryOver(identity)
  useWorkOnScreen(stage.step === 'details' || stage.step === 'password')
  const isCompany = isCompanyId(taxId)

  async function checkPin(typed: PinAnswers) {
    const enrolled = await act('registration.checkPin', typed)
    if (!enrolled.ok) return
    // Coming this way a second time must not undo the person's corrections.
    if (prefilledFor.current !== typed.taxId) details.reset(enrolled.value)
    prefilledFor.current = typed.taxId
    setStage({ step: 'details' })
  }

  async function activate() {
    const made = await act('registration.activate', applicant(isCompany), alertAccountFailure)
    if (made.ok) setStage({ step: 'code', ...made.value })
  }

  return (
    <StepPage flow="activate" steps={STEPS} step={stage.step}>
      {stage.step === 'pin' && <PinStep form={identity} onNext={checkPin} />}
      {stage.step === 'details' && (
        <DetailsStep isEnrolled form={details} isCompany={isCompany} onNext={goTo('password')} onBack={goTo('pin')} />
      )}
      {stage.step === 'password' && (
        <PasswordStep
          form={passwords}
          taxId={taxId}
          details={applicant(isCompany)}
          submitLabel={t('registration.activate.submit')}
          onNext={activate}
          onBack={goTo('details')}
        />
      )}
      {stage.step === 'code' && (
        <ConfirmAccountForm
          addressee={{ citizenId: stage.citizenId }}
          phone={stage.phone}
          delivery={stage.wasFound ? 'unknown' : 'sent'}
          onConfirmed={goTo('done')}
        />
      )}
      {stage.step === 'done' && <DoneStep>{t('registration.activate.done')}</DoneStep>}
    </StepPage>
  )
}
