import { Button } from '@fluentui/react-components'
import { DeleteRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import type { SavedCard } from '../../../shared/contract/payments'
import { useRead } from '../../platform/reads'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'
import { Card, Muted, Stack } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import styles from './payments.module.css'

export const cardName = ({ brand, maskedNumber }: SavedCard) => `${brand} ${maskedNumber}`.trim()

export function SavedCards() {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()

  async function remove(card: SavedCard) {
    const message = t('payments.cards.confirm', { card: cardName(card) })
    const question = { message, confirmLabel: t('payments.cards.remove'), dismissLabel: t('common.cancel') }
    if (!(await showAlert(question))) return
    if ((await act('payments.removeCard', { cardId: card.id })).ok) toast(t('payments.cards.removed'))
  }

  return (
    <Loaded read={useRead('payments.cards', {})}>
      {(cards) => (
        <Stack>
          {cards.length === 0 && <Notice>{t('payments.cards.empty')}</Notice>}
          {cards.map((card) => (
            <Card key={card.id} className={styles.summary}>
              <div>
                <h2 id={`card-${card.id}`}>{cardName(card)}</h2>
                {card.expiry && <Muted>{t('payments.cards.expiry', { expiry: card.expiry })}</Muted>}
              </div>
              <Button icon={<DeleteRegular />} aria-describedby={`card-${card.id}`} onClick={() => void remove(card)}>
                {t('payments.cards.remove')}
              </Button>
            </Card>
          ))}
          {terminal.hasGateway && <Muted>{t('payments.cards.howToAdd')}</Muted>}
        </Stack>
      )}
    </Loaded>
  )
}
