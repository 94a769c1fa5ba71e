import { Button } from '@fluentui/react-components'
import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { formatLei, type Bani } from '../../../shared/money'
import { bridge, call } from '../../app/bridge'
import { useForwardedKeyboard } from '../../kiosk/keyboard/forwarding'
import { Row } from '../../ui/layout'
import styles from './gateway.module.css'
import { TimeLeft } from './TimeLeft'
import { useGatewayPlacement } from './use-gateway-placement'

interface Props {
  origin: string
  limitSeconds: number
  totalBani: Bani
}

/** Our frame around the gateway's page. It is not a `Page`: every pixel that can be spared goes to the card form. */
export function GatewayStep({ origin, limitSeconds, totalBani }: Props) {
  const { t } = useTranslation()
  const heading = useRef<HTMLHeadingElement>(null)
  const cancel = useRef<HTMLButtonElement>(null)
  const place = useRef<HTMLDivElement>(null)

  useEffect(() => heading.current?.focus(), [])
  useEffect(() => bridge.on('payments.gatewayLeft', () => cancel.current?.focus()), [])
  useGatewayPlacement(place)
  useForwardedKeyboard((key) => void call('payments.typeInGateway', { key }))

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
            <TimeLeft limitSeconds={limitSeconds} />
          </p>
        </div>
        <Row>
          <Button onClick={() => void call('payments.focusGateway', {})} aria-describedby="gateway-keys">
            {t('payments.gateway.enter')}
          </Button>
          <Button
            ref={cancel}
            // The second tap of a double tap on "Pay" may land here.
            onClick={({ detail }) => detail < 2 && void call('payments.stop', { cause: 'cancelled' })}
          >
            {t('payments.cancel')}
          </Button>
        </Row>
      </div>
      <div className={styles.frame}>
        <div ref={place} className={styles.place} data-gateway-place />
      </div>
      <p id="gateway-keys" className={styles.keys}>
        {t('payments.gateway.keys')}
      </p>
    </div>
  )
}
