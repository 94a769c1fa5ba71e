export const counter = {
  label: 'Ghișeu',
  account: 'Cont deschis: {{account}}',
  nobody: 'Niciun cont deschis',
  next: 'Cetățeanul următor',
}
