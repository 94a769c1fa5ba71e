export const office = {
  closedToday: 'The counters are closed today',
  outage: {
    title: 'You cannot sign in, pay or file a request at this terminal just now',
    text: 'The connection to the office’s server is down. The terminal comes back by itself as soon as it is restored.',
    papers: { title: 'Which papers do I need?', hint: 'The steps and the papers for your situation' },
  },
  taxYear: {
    title: 'When to pay',
    due: {
      ahead_one: 'The {{year}} taxes on buildings, land and vehicles are due by {{ahead}}.',
      ahead_other: 'The {{year}} taxes on buildings, land and vehicles are due in instalments, by {{ahead}}.',
      between_one:
        'For the {{year}} taxes on buildings, land and vehicles, the due date of {{passed}} has passed. Still to come: {{ahead}}.',
      between_other:
        'For the {{year}} taxes on buildings, land and vehicles, the due dates of {{passed}} have passed. Still to come: {{ahead}}.',
      passed_one: 'For the {{year}} taxes on buildings, land and vehicles, the due date of {{passed}} has passed.',
      passed_other: 'For the {{year}} taxes on buildings, land and vehicles, the due dates of {{passed}} have passed.',
    },
    discount: {
      ahead: 'The discount, where one is granted, is for paying the whole year by {{day}}.',
      passed: 'The last day for the discount was {{day}}.',
    },
    smallPrint:
      'A tax of 50 lei a year or less is all due on the first date. Late charges are added after a due date. Fines and parking have dates of their own.',
    signIn: 'Sign in to see your own sums',
    toPayments: 'Go to payment',
  },
  staff: {
    posted: 'The staff’s notices',
    none: 'The staff have posted no notice.',
    fromConfig: 'The notices of the configuration can be changed only there.',
    shownFrom: 'It shows from {{day}}.',
    shownUntil: 'It stays until the end of {{day}}.',
    untilRemoved: 'It stays until it is taken down.',
    remove: 'Take the notice down',
    new: 'A new notice',
    ro: 'Text in Romanian',
    en: 'Text in English',
    from: 'First day',
    until: 'Last day',
    endsTooEarly: 'The last day cannot be before today or before the first day',
    post: 'Post the notice',
    full: 'The screen has room for no more notices. Take one down first.',
    reach: {
      shared: 'Done. The other terminals pick up the change between visits.',
      here: 'Done. The change is on this terminal only, since it has no shared folder.',
      waiting:
        'So far the change is on this terminal only. The shared folder does not answer, and will get it when it does.',
    },
  },
  followUp: {
    code: 'QR code for sending papers',
    portal:
      'Are some papers only on your phone? Scan the code, sign in at {{portalUrl}} and attach them to this request.',
    question: 'Are some papers only on your phone? Scan the code.',
    email: 'You can write to us at {{email}}, quoting the number {{number}}.',
    subject: 'Request {{number}}',
  },
  about: 'Vehicle or property',
  awaitsBooking: {
    title: 'Wait until your payment is recorded',
    text: 'If you ask now, the certificate may still show the debt, and block the sale or the purchase. Come back when the sum no longer shows as due. That takes up to 3 days.',
    later: 'I will come back later',
    anyway: 'Ask for it now anyway',
  },
  assets: {
    lead: 'The vehicles, buildings and land that the office has on record in your name.',
    none: 'We found nothing on record in your name.',
    missing: 'Is something missing?',
    replace: 'You have already begun this form with other details. Start it again for the one that you chose?',
    jobs: {
      certificate: 'Ask for the fiscal certificate',
      remove: 'Remove it from the records',
      change: 'Declare a sale or a change',
      relief: 'Ask for a reduction or an exemption',
      correct: 'Correct the details',
    },
  },
  sum: {
    title: 'Why this sum?',
    parts: {
      current: 'What is left to pay of the sum set for this year.',
      arrears: 'What was left unpaid from earlier years.',
      lateCharges: 'They are added for lateness, and grow until you pay.',
      discount: 'The reduction for paying the whole year early.',
    },
    due: 'To pay',
    otherTotal: 'The parts that the office sent do not add up to exactly this sum. A counter can tell you why.',
    lastYear: 'Last year you paid, under the same name: {{payments}}.',
    paidOn: '{{sum}} on {{date}}',
    explanation: 'What the office says about this year’s sums',
  },
}
