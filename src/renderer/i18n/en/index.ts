import type { ro } from '../ro'
import type { Translation } from '../translation'
import { common } from './common'
import { failures } from './failures'
import { home } from './home'
import { legal } from './legal'
import { shell } from './shell'
import { signIn } from './sign-in'
import { values } from './values'

export const en: Translation<typeof ro> = {
  common,
  failures,
  home,
  legal,
  shell,
  signIn,
  values,
}
