import { address } from './address'
import { common } from './common'
import { documents } from './documents'
import { failures } from './failures'
import { home } from './home'
import { legal } from './legal'
import { shell } from './shell'
import { signIn } from './sign-in'
import { sources } from './sources'
import { values } from './values'

export const ro = {
  address,
  common,
  documents,
  failures,
  home,
  legal,
  shell,
  signIn,
  sources,
  values,
}
