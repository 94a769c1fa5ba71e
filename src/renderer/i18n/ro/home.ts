export const home = {
  greeting: 'Bună ziua, {{name}}',
}
