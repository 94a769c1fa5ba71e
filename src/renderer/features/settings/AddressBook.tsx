import { Button } from '@fluentui/react-components'
import { AddRegular, DeleteRegular, EditRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Address, AddressKind } from '../../../shared/contract/addresses'
import { useRead } from '../../platform/reads'
import { usePlatform } from '../../platform/provider'
import { useCitizen } from '../../platform/session'
import { addressLine } from '../../widgets/address/address-line'
import { AddressDialog } from '../../widgets/address/AddressDialog'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'
import { Card, Muted, Row, Stack } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import styles from './AddressBook.module.css'

function SavedAddress({ address, onEdit }: { address: Address; onEdit: () => void }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const line = addressLine(address)

  async function remove() {
    const confirmed = await showAlert({
      title: t('settings.addresses.deleteQuestion'),
      message: line,
      confirmLabel: t('settings.addresses.confirmDelete'),
      dismissLabel: t('common.cancel'),
    })
    if (!confirmed) return
    const deleted = await act('addresses.delete', { id: address.id })
    if (deleted.ok) toast(t('settings.addresses.deleted'))
  }

  return (
    <Row className={styles.address} role="group" aria-label={line}>
      <div>
        {line}
        {address.remarks && <Muted>{address.remarks}</Muted>}
      </div>
      <Button icon={<EditRegular />} onClick={onEdit}>
        {t('settings.addresses.edit')}
      </Button>
      <Button icon={<DeleteRegular />} onClick={() => void remove()}>
        {t('settings.addresses.delete')}
      </Button>
    </Row>
  )
}

function AddressesOfKind({ kind, addresses }: { kind: AddressKind; addresses: Address[] }) {
  const { t } = useTranslation()
  const [editing, setEditing] = useState<{ address?: Address }>()
  return (
    <Stack>
      <h3>{t(`address.${kind}.title`)}</h3>
      {addresses.length === 0 && <Muted>{t(`address.${kind}.none`)}</Muted>}
      {addresses.map((address) => (
        <SavedAddress key={address.id} address={address} onEdit={() => setEditing({ address })} />
      ))}
      <Row>
        <Button icon={<AddRegular />} onClick={() => setEditing({})}>
          {t(`address.${kind}.add`)}
        </Button>
      </Row>
      {editing && <AddressDialog kind={kind} address={editing.address} onClose={() => setEditing(undefined)} />}
    </Stack>
  )
}

export function AddressBook() {
  const { t } = useTranslation()
  const kinds: AddressKind[] = useCitizen().kind === 'company' ? ['home', 'office'] : ['home']
  return (
    <Card>
      <h2>{t('settings.addresses.title')}</h2>
      <Loaded read={useRead('addresses.list', {})}>
        {(all) =>
          kinds.map((kind) => (
            <AddressesOfKind key={kind} kind={kind} addresses={all.filter((address) => address.kind === kind)} />
          ))
        }
      </Loaded>
    </Card>
  )
}
