import type { ro } from '../ro'
import type { Translation } from '../translation'
import { access } from './access'
import { address } from './address'
import { certificate } from './certificate'
import { checks } from './checks'
import { codes } from './codes'
import { common } from './common'
import { counter } from './counter'
import { desk } from './desk'
import { documents } from './documents'
import { failures } from './failures'
import { guide } from './guide'
import { help } from './help'
import { forms } from './forms'
import { home } from './home'
import { legal } from './legal'
import { office } from './office'
import { payments } from './payments'
import { requests } from './requests'
import { sending } from './sending'
import { settings } from './settings'
import { recovery } from './recovery'
import { registration } from './registration'
import { shell } from './shell'
import { signIn } from './sign-in'
import { sources } from './sources'
import { staff } from './staff'
import { values } from './values'

export const en: Translation<typeof ro> = {
  access,
  address,
  certificate,
  checks,
  codes,
  common,
  counter,
  desk,
  documents,
  failures,
  guide,
  help,
  forms,
  home,
  legal,
  office,
  payments,
  requests,
  sending,
  settings,
  recovery,
  registration,
  shell,
  signIn,
  sources,
  staff,
  values,
}
