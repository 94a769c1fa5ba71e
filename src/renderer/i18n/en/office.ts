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
