export const codes = {
  sentTo: 'Enter the 5-digit code sent by SMS to {{phone}}.',
  failed: 'The code could not be sent. Press “{{button}}” to try again.',
  unknown: 'We do not know whether the code was sent. If it comes, enter it below. If not, press “{{button}}”.',
  held: 'Enter the 5-digit code that you already have. We have not sent another.',
  validity: 'The activation code is valid 1h.',
  haveOne: 'I already have a code',
  confirm: 'Confirm the code',
  sms: {
    label: 'SMS code',
    sent: "Enter the 5-digit code sent by SMS to the account's phone number.",
    wrongAddress:
      'Is the number wrong, or no longer yours? Ask to change it at a counter, with your identity card, or through “Online support” on the first page.',
    resend: 'Resend the SMS',
    resent: 'The code was resent by SMS.',
    tooSoon: 'You can send the next code by SMS in about 1 minute.',
  },
  email: {
    label: 'Code from the email',
    sent: "Enter the 5-digit code sent to the account's email address.",
    wrongAddress:
      'Is the address wrong, or no longer yours? Ask to change it at a counter, with your identity card, or through “Online support” on the first page.',
    resend: 'Resend the email',
    resent: 'The code was resent by email.',
    tooSoon: 'You can send the next code by email in about 1 minute.',
  },
}
