import { useTranslation } from 'react-i18next'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { Consent } from '../../ui/fields/left-to-citizen'
import { Row } from '../../ui/layout'
import { LegalTextButton } from '../LegalText'

/** The field `termsAccepted`, for a new account. */
export function TermsFields() {
  const { t } = useTranslation()
  return (
    <Consent>
      <Row>
        <LegalTextButton kind="terms" />
        <LegalTextButton kind="privacy" />
      </Row>
      <CheckboxField
        name="termsAccepted"
        label={t('registration.fields.terms')}
        mustTick={t('registration.mustAccept')}
      />
    </Consent>
  )
}

/** The fields under `declarations`, which every form is filed with. */
export function DeclarationFields() {
  const { t } = useTranslation()
  return (
    <>
      <h2>{t('forms.declarations.title')}</h2>
      <Consent>
        <CheckboxField
          name="declarations.truthful"
          label={t('forms.declarations.truthful')}
          mustTick={t('forms.declarations.mustTick')}
        />
        <CheckboxField name="declarations.electronicActs" label={t('forms.declarations.electronicActs')} />
        <CheckboxField
          name="declarations.privacy"
          label={t('forms.declarations.privacy')}
          mustTick={t('forms.declarations.mustTick')}
        />
        <Row>
          <LegalTextButton kind="privacy" />
        </Row>
      </Consent>
    </>
  )
}
