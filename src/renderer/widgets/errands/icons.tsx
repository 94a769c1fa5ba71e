import {
  BuildingHomeRegular,
  DocumentEditRegular,
  MoneyHandRegular,
  PeopleRegular,
  ShieldCheckmarkRegular,
  VehicleCarRegular,
} from '@fluentui/react-icons'

export const ERRAND_ICONS = {
  vehicle: <VehicleCarRegular />,
  building: <BuildingHomeRegular />,
  family: <PeopleRegular />,
  exemption: <ShieldCheckmarkRegular />,
  money: <MoneyHandRegular />,
  document: <DocumentEditRegular />,
}
