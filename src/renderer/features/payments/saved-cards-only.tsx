// A terminal with no gateway can only charge a card that is saved in the account.
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Notice } from '../../ui/Notice'
import { Loaded } from '../../widgets/Loaded'

/** Whether this person is known to have a way to pay here. */
export function useCanPay() {
  const { hasGateway } = usePlatform().terminal
  const cards = useRead('payments.cards', {}, { enabled: !hasGateway }).data
  return hasGateway || Boolean(cards?.length)
}

export function SavedCardsOnlyNotice() {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('payments.cards', {})}>
      {(cards) =>
        cards.length > 0 ? (
          <Notice>{t('payments.savedOnly.text')}</Notice>
        ) : (
          <Notice tone="warning" title={t('payments.savedOnly.title')}>
            {t('payments.savedOnly.noCard')}
          </Notice>
        )
      }
    </Loaded>
  )
}
