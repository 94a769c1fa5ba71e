export const documents = {
  print: 'Print',
  printing: 'Printing…',
  takePrintoutTitle: 'Take your paper from the printer',
  takePrintout: 'The document has gone to the printer. Wait for every page and take them all: they hold your details.',
  handPrintoutOver:
    'The document has gone to the printer. Take every page and hand them to the citizen. If they do not come out, delete the job from the printer’s queue.',
  save: 'Save',
  saved: 'The document has been saved.',
  noSlip: {
    'out-of-paper': 'The printer is out of paper',
    'public-only': 'This terminal does not print documents with personal details',
    unavailable: 'The printer is not working at the moment',
    payment:
      'You can pay, but the proof cannot be printed here. You will see it on the screen and can take a photo of it.',
    filing:
      'You can send the request, but the confirmation cannot be printed here. You will see it on the screen and can take a photo of it.',
  },
  viewer: {
    content: 'Content of the document',
    page: 'Page {{page}} of {{pages}}',
    previous: 'Previous page',
    next: 'Next page',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    noText: 'This page is a picture and has no text that can be read out.',
    damaged: 'The document is damaged and cannot be opened. You can ask for it at a counter.',
    protected: 'The document is protected by a password and cannot be opened here. You can ask for it at a counter.',
    xfaForm:
      'This document is an electronic form (XFA), which cannot be shown in full here. You can ask for it at a counter.',
    pageDamaged: 'This page is damaged and cannot be shown.',
  },
  confirmation: {
    number: 'Request number',
    keep: 'Keep this number. You can also find it under “My requests”.',
    registration: 'Registration number',
    ownId: 'The request’s internal code: {{id}}',
    noRegistration: 'The registration number, which the clerks go by, will appear under “My requests”.',
    print: 'Print the confirmation',
    show: 'View the confirmation',
    title: 'Confirmation of filing',
    date: 'Issued on',
    attached: 'Papers attached',
    stillToSend: 'Papers that you still have to send',
    applicant: 'Applicant',
    subject: 'Subject',
    note: 'You can follow the request and read the answer in your account, under “My requests”.',
  },
}
