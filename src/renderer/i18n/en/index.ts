import type { ro } from '../ro'
import type { Translation } from '../translation'
import { access } from './access'
import { address } from './address'
import { certificate } from './certificate'
import { common } from './common'
import { documents } from './documents'
import { failures } from './failures'
import { home } from './home'
import { legal } from './legal'
import { requests } from './requests'
import { settings } from './settings'
import { shell } from './shell'
import { signIn } from './sign-in'
import { sources } from './sources'
import { values } from './values'

export const en: Translation<typeof ro> = {
  access,
  address,
  certificate,
  common,
  documents,
  failures,
  home,
  legal,
  requests,
  settings,
  shell,
  signIn,
  sources,
  values,
}
