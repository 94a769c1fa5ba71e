import { Button } from '@fluentui/react-components'
import { EyeOffRegular, EyeRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../platform/provider'
import { Row } from '../ui/layout'

const CNP_LENGTH = 13
const DIGITS_IN_SIGHT = 3

/** A CNP or a CUI. A kiosk has a queue behind it, so there a CNP is masked until asked for; a CUI is public. */
export function TaxId({ value }: { value: string }) {
  const { t } = useTranslation()
  const { terminal } = usePlatform()
  const [shown, setShown] = useState(false)
  const plain = <span data-tax-id>{value}</span>
  if (terminal.mode !== 'kiosk' || value.length < CNP_LENGTH) return plain
  return (
    <Row>
      {shown ? plain : <span>{value.slice(-DIGITS_IN_SIGHT).padStart(value.length, '•')}</span>}
      <Button icon={shown ? <EyeOffRegular /> : <EyeRegular />} onClick={() => setShown(!shown)}>
        {t(shown ? 'common.taxId.hide' : 'common.taxId.show')}
      </Button>
    </Row>
  )
}
