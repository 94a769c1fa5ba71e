import { Button } from '@fluentui/react-components'
import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatLei, type Bani } from '../../../shared/money'
import { usePlatform } from '../../platform/provider'
import { useIsGuided } from '../../kiosk/guidance/switch'
import { useHasKeyboard } from '../../kiosk/has-keyboard'
import { useForwardedKeyboard } from '../../kiosk/keyboard/forwarding'
import { Row } from '../../ui/layout'
import { useIsModalOpen } from '../../ui/modal-stack'
import { Notice } from '../../ui/Notice'
import styles from './gateway.module.css'
import { TimeLeft } from './TimeLeft'
import { useGatewayPlacement } from './use-gateway-placement'

interface Props {
  origin: string
  secondsLeft: number
  totalBani: Bani
}

function ForwardedKeys({ onClose }: { onClose: () => void }) {
  const { call } = usePlatform()
  useForwardedKeyboard({ send: (key) => void call('payments.typeInGateway', { key }), close: onClose })
  return null
}

/** Our frame around the gateway's page. It is not a `Page`: every pixel that can be spared goes to the card form. */
export function GatewayStep({ origin, secondsLeft, totalBani }: Props) {
  const { t } = useTranslation()
  const { call, on } = usePlatform()
  const heading = useRef<HTMLHeadingElement>(null)
  const cancel = useRef<HTMLButtonElement>(null)
  const place = useRef<HTMLButtonElement>(null)
  const hasKeyboard = useHasKeyboard()
  // On a low screen the keys leave little of the bank's page in sight.
  const [wantsKeys, setWantsKeys] = useState(true)
  // A dialog's own fields get the usual keyboard.
  const isCovered = useIsModalOpen()
  // The bank's page would take the fingers and the keys, and answer in silence.
  const isGuided = useIsGuided()

  useEffect(() => heading.current?.focus(), [])
  useEffect(() => on('payments.gatewayLeft', () => cancel.current?.focus()), [on])
  useGatewayPlacement(place)

  return (
    <div className={styles.step}>
      <div className={styles.bar}>
        <div className={styles.about}>
          <h1 ref={heading} tabIndex={-1}>
            {t('payments.gateway.title', { sum: formatLei(totalBani) })}
          </h1>
          <p className={styles.facts}>
            <span>
              {t('payments.gateway.origin')} <strong>{origin}</strong>
            </span>
            <TimeLeft secondsLeft={secondsLeft} />
          </p>
        </div>
        <Row>
          {hasKeyboard && !isGuided && (
            <Button onClick={() => setWantsKeys(!wantsKeys)}>
              {t(wantsKeys ? 'payments.gateway.hideKeys' : 'payments.gateway.showKeys')}
            </Button>
          )}
          <Button ref={cancel} onClick={() => void call('payments.stop', { cause: 'cancelled' })}>
            {t('payments.cancel')}
          </Button>
        </Row>
      </div>
      {isGuided ? (
        <Notice tone="warning">{t('access.guidance.bank.hidden')}</Notice>
      ) : (
        <>
          <div className={styles.frame}>
            {/* The gateway's view covers this button. Pressing it from a keyboard moves the focus into the view. */}
            <button
              ref={place}
              type="button"
              className={styles.place}
              aria-describedby="gateway-keys"
              onClick={() => void call('payments.focusGateway', {})}
              data-gateway-place
            >
              {t('payments.gateway.place')}
            </button>
          </div>
          <p id="gateway-keys" className={styles.keys}>
            {t('payments.gateway.keys')}
          </p>
          {wantsKeys && !isCovered && <ForwardedKeys onClose={() => setWantsKeys(false)} />}
        </>
      )}
    </div>
  )
}
