export const requests = {
  status: 'Status',
  noStatus: 'Status unknown',
  noSubject: 'Request',
  numbered: 'No. {{number}}',
  numberedTwice: 'No. {{number}} (request {{id}})',
  filedOn: 'filed on {{date}}',
  updatedOn: 'updated on {{date}}',
  none: 'You have not filed any request yet.',
  list: {
    search: 'Search by number or subject',
    anyStatus: 'All',
    count_one: 'One request',
    count_other: '{{count}} requests',
    noMatch: 'No request matches the search.',
    showAll: 'Show all requests',
    fileOne: 'File a request',
  },
  one: {
    back: 'Back to the list',
    missing: 'This request was not found in your account. Choose one from the list.',
    number: 'Registration number',
    applicant: 'Applicant',
    filed: 'Filed on',
    updated: 'Last update',
    lastMessage: 'The latest message from the tax office',
    history: 'History',
    noMessages: 'This request has no messages yet.',
    from: { citizen: 'You', office: 'The tax office' },
    openDocument: 'Open {{name}}',
    unnamedDocument: 'the document',
  },
  reply: {
    title: 'Write to us about this request',
    text: 'Message',
    textHint: 'You can also send a document alone, with no message.',
    file: 'Attached document',
    send: 'Send the message',
    sent: 'The message has been sent.',
  },
  lost: {
    request: {
      unknown: 'We do not know whether the request was registered',
      notYet: 'We do not know whether the request was registered: so far it is not in your list',
      absent: 'The request was not registered: it is not in your list',
      filed: 'A request like this has already been registered',
    },
    reply: {
      unknown: 'We do not know whether the message arrived',
      notYet: 'We do not know whether the message arrived: so far it is not in the history',
      absent: 'The message did not arrive: it is not in the history',
      filed: 'A message like this has already arrived',
    },
    filedAs: 'A request like this has already been registered as number {{number}}',
    advice: {
      unknown:
        'The server did not confirm, and we could not find out what happened. What you filled in has been kept. If you send it again, we check once more first.',
      notYet:
        'The server did not confirm in time, and may still be working. What you filled in has been kept. Wait a minute and send it again: we check once more first.',
      absent: 'The server did not confirm, so we checked. What you filled in has been kept, and you can send it again.',
      filed: 'Nothing was sent just now, and there is no need to send it again.',
    },
    checkList: 'Check the list of requests',
  },
  resend: {
    title: 'Send it again?',
    unknown:
      'An earlier attempt was never confirmed. If it arrived, it will be on record twice. Send again only if you have checked that it is missing.',
    filed: 'An earlier attempt like this has already arrived. Send again only if you need a second one.',
    filedAs:
      'A request like this has already been registered as number {{number}}. Send again only if you need a second one.',
    confirm: 'I have checked: send',
  },
}
