import { action, noInput, read, returns } from './method'

export interface DemoAccount {
  label: string
  identifier: string
  email: string
  password: string
}

export interface DemoOverview {
  accounts: DemoAccount[]
  /** The SMS and emails that the sandbox "sent" during this visit, newest first. */
  messages: { id: string; to: string; text: string }[]
}

/** These answer `forbidden` unless the terminal runs the embedded sandbox. */
export const demoMethods = {
  'demo.overview': read({ access: 'anyone', whileLocked: true, input: noInput, output: returns<DemoOverview>() }),
  'demo.advance': action({
    access: 'anyone',
    whileLocked: true,
    citizenConfirms: 'nothing',
    invalidates: 'everything',
    input: noInput,
    output: returns<{ moved: number }>(),
  }),
}
