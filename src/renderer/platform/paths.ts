import { CERTIFICATE_FORM_ID } from '../../shared/forms/catalogue'

/** Every route. They are public: QA scripts navigate by them. */
export const paths = {
  signIn: '/auth/login',
  taxIdSignIn: '/auth/login-cnp',
  recovery: '/auth/recuperare-parola',
  register: '/auth/register',
  activation: '/auth/inregistrare',

  pagesLogin: '/pages/login',
  emailSignIn: '/pages/login-boxed',
  pagesRegister: '/pages/register-boxed',
  pagesForgotPassword: '/pages/forgot-password',
  pagesForgotPasswordBoxed: '/pages/forgot-password-boxed',

  errands: '/ghid',
  errand: (id: string) => `/ghid/${id}`,
  office: '/informatii',
  taxYear: '/anul-fiscal',

  home: '/dashboard/main',
  catalogue: '/dgitl-add-solicitare',
  newRequest: (formId: number | ':formId') => `/dgitl-add-solicitare/${formId}`,
  requests: '/dgitl-solicitari',
  request: (id: string) => `/dgitl-view-solicitare/${id}`,
  certificate: '/dgitl-cf-generate',
  assets: '/bunurile-mele',
  payments: '/plati',
  settings: '/setari',
} as const

/** The fiscal certificate has a screen of its own, which can open with a purpose already chosen. */
export function formPath(formId: number, purpose?: string) {
  if (formId !== CERTIFICATE_FORM_ID) return paths.newRequest(formId)
  return purpose ? `${paths.certificate}?purpose=${purpose}` : paths.certificate
}
