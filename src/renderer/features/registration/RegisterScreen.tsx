import { useEffect, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { NewAccount } from '../../../shared/contract/registration'
import { isCompanyId } from '../../../shared/values/cnp-or-cui'
import { carriedOver, useCarryOver } from '../../platform/carried-over'
import { dropDraft, getDraft } from '../../platform/drafts'
import ConfirmAccountForm from '../../widgets/codes/ConfirmAccountForm'
import { usePlatform } from '../../platform/provider'
import { useWorkOnScreen } from '../../platform/unsent-work'
import { useApplicantForms, type PaperAnswers } from './answers'
import { alertAccountFailure } from './failures'
import { StepPage } from './StepPage'
import { DetailsStep, DoneStep, PapersStep, PasswordStep } from './steps'
import { TaxIdStep } from './TaxIdStep'

const STEPS = ['taxId', 'details', 'papers', 'password', 'code'] as const
type PlainStep = 'taxId' | 'details' | 'papers' | 'password' | 'done'
type Stage = { step: PlainStep } | ({ step: 'code' } & NewAccount)

export default function RegisterScreen() {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [stage, setStage] = useState<Stage>({ step: 'taxId' })
  const goTo = (step: PlainStep) => () => setStage({ step })

  const identity = useForm({ defaultValues: { taxId: carriedOver().taxId } })
  const papers = useForm<PaperAnswers>({ defaultValues: { idCardCopy: [], companyCertificate: [] } })
  const { details, passwords, applicant } = useApplicantForms(getDraft('signUp'))
  useEffect(() => dropDraft('signUp'), [])
  const taxId = identity.watch('taxId')
  useCarryOver(identity)
  const hasWork = [details, papers].map(({ formState }) => formState.isDirty).includes(true)
  useWorkOnScreen(hasWork && stage.step !== 'code' && stage.step !== 'done')
  const isCompany = isCompanyId(taxId)

  async function register() {
    const { idCardCopy, companyCertificate } = papers.getValues()
    const files = {
      idCardCopy: idCardCopy.map(({ id }) => id),
      companyCertificate: companyCertificate.map(({ id }) => id),
    }
    const made = await act('registration.register', { ...applicant(isCompany), taxId, ...files }, alertAccountFailure)
    if (made.ok) setStage({ step: 'code', ...made.value })
  }

  return (
    <StepPage flow="register" steps={STEPS} step={stage.step}>
      {stage.step === 'taxId' && <TaxIdStep form={identity} onNext={goTo('details')} />}
      {stage.step === 'details' && (
        <DetailsStep form={details} isCompany={isCompany} onNext={goTo('papers')} onBack={goTo('taxId')} />
      )}
      {stage.step === 'papers' && (
        <PapersStep form={papers} isCompany={isCompany} onNext={goTo('password')} onBack={goTo('details')} />
      )}
      {stage.step === 'password' && (
        <PasswordStep
          form={passwords}
          taxId={taxId}
          details={applicant(isCompany)}
          submitLabel={t('registration.register.submit')}
          onNext={register}
          onBack={goTo('papers')}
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
      {stage.step === 'done' && <DoneStep>{t('registration.register.done')}</DoneStep>}
    </StepPage>
  )
}
