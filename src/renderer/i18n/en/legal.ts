export const legal = {
  askAtCounter: 'This text is not available on the terminal. You can ask for it at the counter before you go on.',
  sampleNote: "A sample text with no legal force. A real terminal shows the office's own.",
  terms: {
    open: 'Read the terms',
    title: 'Terms and conditions',
    sample:
      '1. The account is personal. Tell nobody your password or the codes that you get by SMS.\n\n2. You are responsible for the details and documents that you send.\n\n3. Answers to requests are delivered in the account.',
  },
  privacy: {
    open: 'Read the privacy notice',
    title: 'Protection of personal data',
    sample:
      '1. We use your details to assess and collect local taxes and fees.\n\n2. The terminal removes your details from the screen at the end of each visit.\n\n3. You can ask at the counter to see or correct your details.',
  },
}
