export const home = {
  greeting: 'Hello, {{name}}',
}
