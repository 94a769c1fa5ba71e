import {
  BuildingGovernmentRegular,
  BuildingHomeRegular,
  CalendarLtrRegular,
  CertificateRegular,
  DocumentSearchRegular,
  DocumentTextRegular,
  PaymentRegular,
  VehicleCarRegular,
} from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { RestingTile, TilePlace } from '../../../shared/office'
import { useCatalogue } from '../../platform/catalogue'
import { useOffice } from '../../platform/office'
import { formPath, paths } from '../../platform/paths'
import { ERRAND_ICONS } from '../errands/icons'
import { useSay } from '../errands/use-guide'

export interface TileFace {
  path: string
  icon: ReactNode
  title: string
  hint?: string
  needsAccount: boolean
}

const PLACES: Record<TilePlace, Pick<TileFace, 'icon' | 'needsAccount'>> = {
  payments: { icon: <PaymentRegular />, needsAccount: true },
  certificate: { icon: <CertificateRegular />, needsAccount: true },
  requests: { icon: <DocumentSearchRegular />, needsAccount: true },
  assets: { icon: <BuildingHomeRegular />, needsAccount: true },
  errands: { icon: <VehicleCarRegular />, needsAccount: false },
  taxYear: { icon: <CalendarLtrRegular />, needsAccount: false },
  office: { icon: <BuildingGovernmentRegular />, needsAccount: false },
}

/** Gives what a tile shows and where it leads. */
export function useTileFace() {
  const { t } = useTranslation()
  const say = useSay()
  const { titleOf } = useCatalogue()
  return (tile: RestingTile): TileFace => {
    switch (tile.kind) {
      case 'place':
        return {
          ...PLACES[tile.place],
          path: paths[tile.place],
          title: t(`signIn.jobs.${tile.place}.title`),
          hint: t(`signIn.jobs.${tile.place}.hint`),
        }
      case 'form':
        return { path: formPath(tile.id), icon: <DocumentTextRegular />, title: titleOf(tile.id), needsAccount: true }
      case 'errand':
        return {
          path: paths.errand(tile.id),
          icon: ERRAND_ICONS[tile.icon],
          title: say(tile.title),
          needsAccount: false,
        }
    }
  }
}

/** The tiles that the office has chosen for the resting screen, in its order. */
export const useRestingTiles = () => useOffice().tiles.map(useTileFace())
