export const counter = {
  label: 'Counter',
  account: 'Open account: {{account}}',
  nobody: 'No account is open',
  next: 'Next citizen',
}
