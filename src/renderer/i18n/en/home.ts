export const home = {
  greeting: 'Hello, {{name}}',
  plainGreeting: 'Hello',
  actingFor: 'You are acting for {{companyName}}.',
  due: {
    title: 'To pay today',
    count_one: 'One item to pay',
    count_other: '{{count}} items to pay',
    nothing: 'You have nothing to pay.',
    pay: 'Pay now',
  },
  tiles: {
    payments: { title: 'Payments and proof of payment', hint: 'What you owe and what you have paid' },
    certificate: { title: 'Ask for a fiscal certificate', hint: 'For a sale, an inheritance or another purpose' },
    catalogue: { title: 'File a request', hint: 'Buildings, land, vehicles, refunds' },
    requests: { title: 'Track your requests', hint: 'Their progress, answers and documents' },
  },
  news: 'News',
  recent: 'Recently updated requests',
  announcements: 'Announcements',
  announcementsUnavailable: 'Announcements are not available just now.',
  noAnnouncements: 'There are no announcements.',
}
