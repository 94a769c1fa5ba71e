import { parseArgs } from 'node:util'

/** The command line's options and other words, in order. It is not strict, because other switches are Chromium's. */
export const readArguments = (args: string[]) =>
  parseArgs({ args, options: { config: { type: 'string' }, out: { type: 'string' } }, strict: false, tokens: true })
