export const help = {
  problem: 'We ran into a problem processing your information. Please try again or come back later.',
  faq: {
    title: 'Frequently asked questions',
    note: 'Please read the questions below. Press a question to see its answer.',
    notLoaded: 'The questions could not be loaded.',
  },
  support: {
    title: 'Online support',
    faqsFirst:
      'Look for the answer in the frequently asked questions first. If the problem persists, send us a support request.',
    openForm: 'Complete online request',
    backToFaqs: 'Back to the questions',
    warning:
      'Online support is only for problems signing in to your portal account, such as a changed phone or email. Other requests are closed unresolved and must be filed after signing in: declaring a building, land or a car, removing a car from the records, a fiscal certificate.',
    warningSignedIn:
      'Online support is only for problems with signing in and with your portal account. Other requests are closed unresolved and must be filed from the menu, under "Add a request": declaring a building, land or a car, removing a car from the records, a fiscal certificate.',
    fields: {
      surname: 'Surname',
      firstName: 'First name',
      phone: 'Phone',
      email: 'Email',
      remarks: 'Remarks',
      attachments: 'Documents or photographs',
    },
    remarksHint: 'Describe the problem. Do not write your password.',
    send: 'Send request',
    sent: 'Your request number {{reference}} was sent successfully.',
    sentWithoutNumber: 'Your request was sent.',
    unconfirmed:
      'We ran into a problem processing your information: no confirmation came. The request may have been recorded. Wait for an answer or ask at the counter before you send it again.',
    maybeSent: 'The last attempt is unconfirmed. If you send again, the request may be recorded twice.',
  },
}
