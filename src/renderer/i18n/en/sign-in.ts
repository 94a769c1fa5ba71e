export const signIn = {
  title: 'Sign in',
  lead: 'Sign in to pay taxes and fees or to file a request.',
  taxId: 'CNP or CUI',
  password: 'Password',
  remember: 'Keep me logged in',
  submit: 'Sign in',
  ended: {
    logout: 'You have signed out. Your details have been removed from this terminal.',
    idle: 'The session ended because there was no activity, and its details have been removed from this terminal.',
    expired: 'The session has expired. Please sign in again.',
    crash:
      'The app was restarted. If you were sending a request or a payment, check your account before you repeat it.',
  },
}
