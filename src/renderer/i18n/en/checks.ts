export const checks = {
  isRight: 'Is this right?',
  confirm: 'Yes, it is right',
  correct: 'No, change it',
  allMended: 'You have corrected everything. You can go on.',
  unlikely: {
    futureYear: 'The year is in the future.',
    futureDate: 'The date is in the future.',
    farAhead: 'The date is more than 10 years away.',
    longAgo: 'That is over 100 years ago.',
    bornInFuture: 'This CNP has a birth date in the future.',
    bornLongAgo: 'This CNP belongs to someone over 115 years old.',
    digitInName: 'The name has a digit in it.',
    zero: 'The value is zero.',
    veryLarge: 'The value is unusually large.',
    samePerson: 'This person is already further up the list.',
    ownTaxId: 'That is your own CNP or CUI.',
    nothingSpecified: 'You have not written what the certificate is for, though the purpose you chose asks for it.',
  },
  discard: {
    title: 'Discard what you entered?',
    message: 'What you entered here has not been sent, and will be lost.',
    everything:
      'What you entered has not been sent, and will be lost. We also erase what you typed on other pages, and go back to the start.',
    confirm: 'Yes, discard it',
    keep: 'No, keep it',
  },
  dropped: {
    lead: 'With this choice the following are no longer needed, so we remove them from the request:',
    paper: 'The files under “{{label}}”',
  },
  assets: {
    looking: 'Looking up what you own…',
    lead: 'Is it one of yours? Choose it, and we fill in what we know about it.',
    more: 'There are {{number}} more. Search to find them.',
    replace: 'What the office has on record will replace what you typed about this asset.',
  },
  leave: {
    title: 'Leave without sending?',
    message: 'You have begun something that you have not sent yet. If you leave now, what you entered is lost.',
    confirm: 'Yes, leave',
    stay: 'No, stay',
  },
}
