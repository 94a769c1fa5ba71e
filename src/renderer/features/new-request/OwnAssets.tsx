import { Button, Spinner } from '@fluentui/react-components'
import { useId, useState } from 'react'
import { useFormContext } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Asset } from '../../../shared/contract/certificate'
import { askedTopics, fieldsIn } from '../../../shared/forms/asked'
import { answersFrom } from '../../../shared/forms/from-tax-roll'
import type { Field, FormModel } from '../../../shared/forms/model'
import { matchesSearch } from '../../../shared/text'
import { useRead } from '../../platform/reads'
import { confirmDiscard } from '../../platform/unsent-work'
import { Muted, Row, Stack } from '../../ui/layout'
import { SearchBox } from '../../ui/SearchBox'
import type { Draft } from './draft'

const MAX_OFFERED = 6

/** Offers the citizen's own vehicles or properties for the fields of a step. A tax roll that cannot be read offers none. */
export function OwnAssets({ form, fields }: { form: FormModel; fields: Field[] }) {
  const { t } = useTranslation()
  const { getValues, setValue, setFocus } = useFormContext<Draft>()
  const read = useRead('certificate.assets', {})
  const [query, setQuery] = useState('')
  const leadId = useId()
  const assets = (read.data ?? []).filter((asset) => Object.keys(answersFrom(asset, fields)).length > 0)
  const asksAddress = fields.some(({ path }) => path.at(-1) === 'strada')

  async function fillFrom(chosen: Asset) {
    // The tax roll may also answer a later step, such as a building's area.
    const asked = fieldsIn(askedTopics(form, getValues()))
    const offers = assets.map((asset) => answersFrom(asset, asked))
    const answers = answersFrom(chosen, asked)
    const values = getValues('values')
    const isFromTaxRoll = (name: string) => offers.some((offer) => name in offer && offer[name] === values[name])
    const replacesTyping = Object.keys(answers).some((name) => values[name] && !isFromTaxRoll(name))
    if (replacesTyping && !(await confirmDiscard(t('checks.assets.replace')))) return

    // What another asset filled in must not stay beside this one's.
    for (const { name } of asked.filter((field) => field.name in answers || isFromTaxRoll(field.name))) {
      setValue(`values.${name}`, answers[name] ?? '')
    }
    const blank = fields.find(({ name, required }) => required && !getValues(`values.${name}`))
    if (blank) setFocus(`values.${blank.name}`)
  }

  if (read.isPending) return <Spinner label={t('checks.assets.looking')} />
  if (assets.length === 0) return null
  const found = assets.filter((asset) => matchesSearch(Object.values(asset).join(' '), query))
  return (
    <Stack role="group" aria-labelledby={leadId}>
      <p id={leadId}>{t('checks.assets.lead')}</p>
      {assets.length > MAX_OFFERED && (
        <SearchBox label={t('certificate.assets.search')} value={query} onChange={setQuery} />
      )}
      <Row>
        {found.slice(0, MAX_OFFERED).map((asset) => (
          <Button key={asset.number} onClick={() => void fillFrom(asset)}>
            {[asset.description || asset.kind, asksAddress && asset.address].filter(Boolean).join(' · ')}
          </Button>
        ))}
      </Row>
      {found.length === 0 && <Muted>{t('certificate.assets.noMatch')}</Muted>}
      {found.length > MAX_OFFERED && <Muted>{t('checks.assets.more', { number: found.length - MAX_OFFERED })}</Muted>}
    </Stack>
  )
}
