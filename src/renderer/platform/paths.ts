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

  home: '/dashboard/main',
  catalogue: '/dgitl-add-solicitare',
  newRequest: (formId: number | ':formId') => `/dgitl-add-solicitare/${formId}`,
  requests: '/dgitl-solicitari',
  request: (id: string) => `/dgitl-view-solicitare/${id}`,
  certificate: '/dgitl-cf-generate',
  payments: '/plati',
  settings: '/setari',
} as const
