import {
  BuildingGovernmentRegular,
  BuildingHomeRegular,
  CalendarLtrRegular,
  DialpadRegular,
  DocumentSearchRegular,
  KeyRegular,
  PaymentRegular,
  PersonAddRegular,
  PersonSupportRegular,
  QuestionCircleRegular,
  SettingsRegular,
} from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { useLinkThroughSignIn } from '../../platform/destination'
import { openHelp } from '../../platform/help-dialog'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { useSession } from '../../platform/session'
import { Tile } from '../../ui/Tile'
import type { Place } from './entries'

const ICONS = {
  fine: <PaymentRegular />,
  payments: <PaymentRegular />,
  requests: <DocumentSearchRegular />,
  settings: <SettingsRegular />,
  taxYear: <CalendarLtrRegular />,
  assets: <BuildingHomeRegular />,
  office: <BuildingGovernmentRegular />,
  recovery: <KeyRegular />,
  register: <PersonAddRegular />,
  activation: <DialpadRegular />,
  support: <PersonSupportRegular />,
  faq: <QuestionCircleRegular />,
}

/** Only what needs an account leads through the sign-in. A fine can be paid without one, though not here. */
export function PlaceTile({ place }: { place: Place }) {
  const { t } = useTranslation()
  const throughSignIn = useLinkThroughSignIn()
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const isOwnFine = place === 'fine' && isSignedIn
  const takesFines = useRead('payments.offered', {}, { staleTime: Infinity, enabled: isOwnFine }).data?.fines
  const { hasGateway } = usePlatform().terminal
  const words = isOwnFine && takesFines && hasGateway ? 'fineByCard' : place
  const face = {
    icon: ICONS[place],
    title: t(`guide.search.places.${words}.title`),
    hint: t(`guide.search.places.${words}.hint`),
  }
  switch (place) {
    case 'fine':
      return words === 'fine' ? (
        <Tile {...face} to={paths.office} />
      ) : (
        <Tile {...face} to={paths.payments} state="fines" />
      )
    case 'support':
    case 'faq':
      return <Tile {...face} onClick={() => openHelp(place)} />
    case 'payments':
    case 'requests':
    case 'settings':
    case 'assets':
      return <Tile {...face} {...throughSignIn(paths[place])} />
    default:
      return <Tile {...face} to={paths[place]} />
  }
}
