export const failures = {
  unexpected:
    'Sorry, we encountered a problem. Please try again. If the problem persists, please contact us via the IT support button.',
  unreachable:
    'Sorry, we encountered a problem: the server cannot be reached. What you entered is still on the screen. Please try again.',
  timeout:
    'Sorry, we encountered a problem: the server did not answer in time. What you entered is still on the screen. Please try again.',
  unconfirmed: 'The server did not confirm, so it may have worked all the same.',
  'held-back': 'Nothing was sent just now, because an earlier attempt may have arrived.',
  serverSaid: 'The server said: {{message}}',
  'session-renewed': 'Your session had expired, so nothing was recorded. We have renewed it: you can send again.',
  'answer-too-large': 'The answer from the server is too large to open here. Please ask at a counter.',
  'request-too-large':
    'The server did not take this because it is too large. Choose a smaller file or shorten the text, then try again.',
  'request-expired':
    'The server turned this down because it had expired. Try again. If it happens again, sign out and sign in again.',
  'too-many-requests': 'The server has had too many requests in a short time. Wait a minute, then try again.',
  'sign-in-way-unavailable': 'The server could not check your sign-in details. Please ask at a counter.',
  refused: 'The tax office’s server did not accept this. Its reason, in Romanian:',
  refusedFields: 'The tax office’s server did not accept what was sent. Its reasons, in Romanian:',
  'signed-out': 'Your session has expired. Please sign in again.',
  forbidden: 'This is not available here.',
  'invalid-input': 'What you entered could not be accepted. Check it and try again.',
  'not-found': 'We could not find what you asked for.',
  'wrong-password': 'The password is not correct.',
  'citizen-declined': 'The citizen declined, so nothing was sent.',
  'citizen-display-lost': 'The citizen’s screen has stopped, so nothing was sent. Try again.',
  'citizen-paying': 'The citizen is paying, so nothing was sent. Try again after the payment.',
  busy: 'This is already under way.',
  cancelled: 'This was cancelled.',
  file: {
    empty: 'The file is empty. Choose another file.',
    'too-large':
      'The document is over 10 MB even when made smaller. Add fewer pages and send the rest separately, or hand it in at a counter.',
    'too-large-to-open': 'The file is too large: it is over 100 MB. Choose a smaller one.',
    'too-many-pixels':
      'The picture is too large: it is over 200 megapixels. Photograph or scan the document at a lower resolution.',
    'too-many-pages':
      'The document has over 100 pages. Split it into files of at most 100 pages and send the rest as a reply to the request, or hand it in at a counter.',
    'signed-envelope':
      'The file is an electronically signed envelope (.p7s or .p7m), which the portal does not take. Ask whoever signed it for a PDF with the signature inside it, or hand the file in at a counter, on a USB stick.',
    'tiff-compression':
      'The file is a TIFF with a compression that the terminal cannot read, such as ZSTD. Save or scan it again as a PDF or a JPEG.',
    'too-complex':
      'The terminal could not prepare the file. Try again, or photograph or scan the document at a lower resolution.',
    'wrong-type': 'The file is neither a picture nor a PDF. Choose a photo, a scan, or the document saved as a PDF.',
    'cut-off':
      'The file is incomplete or damaged: its download or copy may have been interrupted. Download or copy it again, or choose another file.',
    protected:
      'The PDF needs a password, so the clerks could not open it. Choose a copy without one, or a photo or scan of the document.',
    signed:
      'Files here are joined into one PDF, which would void the electronic signature on one of them. Leave only the signed file here. You can send the others afterwards as a reply to the request.',
    'signed-too-large':
      'The PDF is over 10 MB and is electronically signed: making it smaller would void the signature. Ask whoever signed it for a smaller version, or hand it in at a counter.',
    'not-joinable':
      'Files here are joined into one PDF, but one of them is an electronic form or holds other files, which would be lost. Leave it here alone. You can send the others afterwards as a reply to the request.',
    'not-uploaded':
      'The attached documents could not be uploaded, so nothing was sent. What you filled in is still on the screen. Please try again.',
    'not-viewable':
      'The document cannot be opened here, as it is not a PDF or an image. You can ask for it at a counter.',
    unreadable: 'The file could not be read. Try again or choose another file.',
  },
  device: {
    'printer-missing': 'The printer is not available. Please ask at a counter.',
    'printer-failed': 'The printer could not print: it may be jammed or out of paper. Please ask at a counter.',
    'out-of-paper': 'The printer is out of paper. Please tell the staff, or ask for the document at a counter.',
    'slips-only':
      'This document is A4 and cannot be printed here: the printer takes only slips. You can ask for it at a counter.',
    'page-limit': 'This document goes over the pages that one visit may print. You can ask for it at a counter.',
    'public-only':
      'This terminal does not print documents with personal details. You can take a photo of the screen, or ask for the document at a counter.',
    'scanner-taken':
      'This scanner’s folder is taken by another counter. Ask the administrator for a separate folder, and until then choose another way to add the document.',
    'scanner-missing': 'The scanner is not available. Choose another way to add the document.',
    'scanner-failed': 'The scan failed. Put the page back and try once more.',
    'feeder-empty': 'There is no sheet in the scanner’s tray. Put the sheets in the tray and try again.',
    'camera-failed': 'The camera could not be used. Choose another way to add the document.',
    'stick-missing': 'The USB stick cannot be read. Put it in again and leave it until the file appears.',
    'disk-full': 'This could not be saved: the disk is full. Please tell the staff.',
    'save-failed': 'The document could not be saved. Try another place.',
  },
}
