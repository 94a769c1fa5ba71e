export const recovery = {
  title: 'Password recovery',
  lead: 'We send you a code by SMS, then you choose another password. Have your phone at hand.',
  steps: { identity: 'Your account', code: 'The code', password: 'Choosing a password', done: 'Done' },
  stepDone: '(step completed)',
  next: 'Next step',
  newPassword: 'New password',
  save: 'Change the password',
  codeConfirmed: 'Code confirmed successfully. Please enter the desired password.',
  congratulations: 'Congratulations! The password update was successful.',
  updated: 'Password updated successfully.',
  signInNow: 'Go straight in, without typing it',
  guards: {
    email: 'The email entered is not valid.',
    identity: 'Email or CNP|CUI entered is not valid.',
    code: 'Please fill in the code received by SMS.',
    token: 'The code sent is not correct. Please try again.',
  },
  forgot: {
    title: 'Forgot your password?',
    lead: "Enter the account's email address. The next page also asks for your CNP or CUI.",
  },
}
