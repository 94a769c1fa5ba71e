export const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
] as const

/** In the order of the backend's ids, from 1. */
export const PUBLIC_LAND_USES = [
  'seasonalTrade',
  'trade',
  'catering',
  'services',
  'gambling',
  'storage',
  'press',
  'buildingSite',
  'garage',
  'advertising',
  'accessWay',
] as const

type Heading =
  | 'details'
  | 'coOwners'
  | 'proxies'
  | 'notary'
  | 'tickets'
  | 'exemptProperty'
  | 'exemptVehicle'
  | 'postalAddress'
  | 'bankAccount'
  | 'newOwner'
  | 'publicLandFees'
  | 'contracts'
  | 'address'
  | 'registeredOffice'

type RowText = `${'coOwner' | 'proxy' | 'ticket' | 'fee' | 'contract'}${'Row' | 'Add'}`

type PartyLabel =
  | 'beneficiaryKind'
  | 'person'
  | 'company'
  | 'surnameOrCompany'
  | 'firstName'
  | 'cnpOrCui'
  | 'companyName'
  | 'idCardSeries'
  | 'idCardNumber'
  | 'email'
  | 'phone'
  | 'remarks'

type AddressLabel =
  | 'county'
  | 'town'
  | 'sector'
  | 'street'
  | 'streetNumber'
  | 'building'
  | 'staircase'
  | 'floor'
  | 'flat'
  | 'townAndPostcode'

type OtherLabel =
  | 'iban'
  | 'bank'
  | 'branch'
  | 'make'
  | 'vin'
  | 'engineSerial'
  | 'startDate'
  | 'endDate'
  | 'documentKind'
  | 'documentNumber'
  | 'ticketCount'
  | 'ticketPrice'
  | 'ticketTotal'
  | 'ticketSeries'
  | 'firstTicket'
  | 'lastTicket'
  | 'ticketPurpose'
  | 'publicLandUse'
  | 'area'
  | 'contractNumber'
  | 'contractValue'
  | 'declaredMonth'

/** The words of the blocks that the client adds by itself. Each language's catalogue has them all. */
export type OwnText =
  | Heading
  | RowText
  | PartyLabel
  | AddressLabel
  | OtherLabel
  | (typeof MONTHS)[number]
  | (typeof PUBLIC_LAND_USES)[number]
