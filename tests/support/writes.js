// Every action of the contract that changes something at the backend: how to get ready for it, and how to ask the
// sandbox what became of it.
import { fieldsOf } from '../../src/shared/forms/asked.ts'
import { windowlessHandlers } from './handlers.js'
import { startMain } from './main.js'
import { samplePdf } from './sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const handlers = windowlessHandlers({ announce: () => undefined })

/** Main with every area that writes. `options` are those of `startMain`. */
export const startWriting = (sandbox, options) => startMain(sandbox, { handlers, ...options })

const { debtor, enrolled, unconfirmedPhone } = accounts
export const NEW_PASSWORD = 'Alta-parola-7'
const CHOSEN = { password: NEW_PASSWORD, confirmation: NEW_PASSWORD }
const PERSON = { surname: 'Pop', firstName: 'Ana', email: 'ana.pop@example.com', phone: '0722000301' }
const APPLICANT = { ...PERSON, companyName: '', tradeRegister: '', newPassword: CHOSEN, termsAccepted: true }
const RECOVERING = { email: debtor.email, taxId: debtor.identifier }
const PAPER = { name: 'act.pdf', bytes: new Uint8Array(samplePdf()) }
const TICKET = { ...PERSON, remarks: 'Nu pot intra în cont.', attachmentIds: [] }
const BLANK_DETAILS = { building: '', staircase: '', floor: '', flat: '', remarks: '' }

export const uploadPaper = async (main, paper = PAPER) => (await main.value('attachments.upload', paper)).id
const homeOf = async (main) => (await main.value('addresses.list')).find(({ kind }) => kind === 'home').id

/** The input of `forms.file` for form 4. */
export async function vehicleFiling(main, { vin = 'UU1LSDAEH12345678', make = 'Dacia' } = {}) {
  const { openingId, form } = await main.value('forms.open', { formId: 4 })
  const typed = { choice: '1', text: make, vin, date: '5.3.2026' }
  const values = Object.fromEntries(form.topics.flatMap(fieldsOf).map(({ name, kind }) => [name, typed[kind]]))
  const declarations = { truthful: true, electronicActs: false, privacy: true }
  return {
    openingId,
    values,
    rows: {},
    files: {},
    homeAddressId: await homeOf(main),
    officeAddressId: '',
    declarations,
  }
}

/** Asks the sandbox as another client would, past main. */
async function ask(sandbox, path, { body, token = '' }) {
  const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}`, Connection: 'close' }
  const answer = await fetch(`${sandbox.url}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(body),
  })
  return answer.json()
}
const signInTo = (sandbox, email, password) => ask(sandbox, 'auth/login', { body: { email, password } })
const canSignIn = async (...credentials) => Number((await signInTo(...credentials)).status_code === 200)
async function readAs(main, sandbox, path) {
  const { value: token } = await main.visits.current.session.freshToken()
  return (await ask(sandbox, path, { token })).data
}
const homesOf = async (main, sandbox) => (await readAs(main, sandbox, 'cetatean/address/list')).domiciliu
const countOf = (list) => async (_main, sandbox) => (await sandbox[list]()).length
const hasAccount = async (_main, sandbox) =>
  Number((await signInTo(sandbox, PERSON.email, NEW_PASSWORD)).code_validation === 1)
const hasNewPassword = (_main, sandbox) => canSignIn(sandbox, debtor.email, NEW_PASSWORD)

async function awaitCode(main) {
  const { citizenId, channel } = await main.signIn(unconfirmedPhone)
  return { citizenId, channel }
}

async function recoveryCode(main, sandbox) {
  await main.value('recovery.start', RECOVERING)
  return { code: await sandbox.lastCode() }
}

const LIST = '/api/dgitl/solicitari-list'
const SIGN_IN = '/api/auth/login'
const ADDRESSES = '/api/cetatean/address/list'
const sendsCode = { count: countOf('outbox'), mayRepeat: true }

/**
 * By method. `path` is its call, and `readsBack` the call by which main can find out what became of it. `prepare`
 * gives its input, and `change`, for what the backend would store twice, the same with other answers or papers. `count` goes up by one each time that it takes effect.
 */
export const WRITES = {
  'forms.file': {
    path: '/api/dgitl/storeForm',
    readsBack: LIST,
    prepare: (main) => vehicleFiling(main),
    change: async (main) => ({
      ...(await vehicleFiling(main, { make: 'Dacia Logan' })),
      files: { p0: [await uploadPaper(main)] },
    }),
    count: countOf('forms'),
  },
  'certificate.request': {
    path: '/api/dgitl/process-certificat-fiscal-request',
    readsBack: LIST,
    prepare: async (main) => ({
      assetNumbers: [(await main.value('certificate.assets'))[0].number],
      ...{ operation: 'issue', purpose: 'sale', withoutAssetList: false, specifications: '', remarks: '' },
      ...{ homeAddressId: await homeOf(main), officeAddressId: '' },
    }),
    change: (_main, input) => ({ ...input, remarks: 'Pentru notar.' }),
    count: countOf('certificates'),
  },
  'requests.reply': {
    path: '/api/dgitl/solicitare-save-message',
    readsBack: '/api/dgitl/solicitare-view',
    prepare: async (main) => ({
      id: (await main.value('requests.list'))[0].id,
      text: 'Da, <b>3 & 4</b>.\nMulțumesc!',
      attachmentIds: [],
    }),
    change: async (main, input) => ({ ...input, attachmentIds: [await uploadPaper(main)] }),
    count: countOf('messages'),
  },
  'help.sendRequest': {
    path: '/api/suport-online',
    prepare: () => TICKET,
    change: () => ({ ...TICKET, remarks: 'Nu pot intra.' }),
    count: countOf('tickets'),
  },
  'payments.pay': {
    path: '/api/process-payments-recurente',
    async prepare(main) {
      const [{ id: cardId }] = await main.value('payments.cards')
      const billIds = (await main.value('payments.due')).bills.map(({ id }) => id)
      const { review } = await main.value('payments.review', { kind: 'bills', billIds })
      return { reviewId: review.id, way: { kind: 'savedCard', cardId, password: debtor.password }, acceptRepeat: false }
    },
    toldOf: ({ payment }) =>
      ({ paid: 'done', accepted: 'done', unknown: 'not known' })[payment?.stage.outcome.kind] ?? 'not done',
    count: countOf('ledger'),
  },
  'payments.removeCard': {
    path: '/api/remove-card',
    readsBack: '/api/get-cards',
    prepare: async (main) => ({ cardId: (await main.value('payments.cards'))[0].id }),
    count: async (main, sandbox) => -(await readAs(main, sandbox, 'get-cards')).length,
  },
  'account.updateProfile': {
    path: '/api/cetatean/profile-update',
    readsBack: '/api/cetatean/find-details',
    prepare: async (main) => ({
      ...(await main.value('session.current')),
      email: PERSON.email,
      currentPassword: debtor.password,
    }),
    count: (_main, sandbox) => canSignIn(sandbox, PERSON.email, debtor.password),
  },
  'account.changePassword': {
    path: '/api/cetatean/password',
    readsBack: SIGN_IN,
    prepare: () => ({ currentPassword: debtor.password, newPassword: NEW_PASSWORD }),
    count: hasNewPassword,
  },
  'addresses.save': {
    path: '/api/cetatean/address/save',
    readsBack: ADDRESSES,
    prepare: () => ({
      kind: 'home',
      countyId: '42',
      town: 'București',
      sector: '3',
      street: 'Teilor',
      number: '9',
      ...BLANK_DETAILS,
    }),
    change: (_main, input) => ({ ...input, street: 'Str. Teilor' }),
    count: async (main, sandbox) => (await homesOf(main, sandbox)).length,
  },
  'addresses.delete': {
    path: '/api/cetatean/address/delete',
    readsBack: ADDRESSES,
    prepare: async (main) => ({ id: await homeOf(main) }),
    count: async (main, sandbox) => -(await homesOf(main, sandbox)).length,
  },
  'recovery.start': { path: '/api/auth/password/reset-password-cnp', prepare: () => RECOVERING, ...sendsCode },
  'recovery.resendCode': { path: '/api/auth/password/reset-password-resend-code', prepare: recoveryCode, ...sendsCode },
  'recovery.verifyCode': {
    path: '/api/auth/password/reset-verify-code',
    prepare: recoveryCode,
    // All that it gives is a token, which is of use only if it reached main.
    async count(main, sandbox) {
      await main.value('recovery.setPassword', CHOSEN)
      return hasNewPassword(main, sandbox)
    },
  },
  'recovery.setPassword': {
    path: '/api/auth/password/reset-password-update',
    readsBack: SIGN_IN,
    async prepare(main, sandbox) {
      await main.value('recovery.verifyCode', await recoveryCode(main, sandbox))
      return CHOSEN
    },
    count: hasNewPassword,
  },
  'registration.register': {
    path: '/api/cetatean-register',
    readsBack: SIGN_IN,
    prepare: async (main) => ({
      ...APPLICANT,
      taxId: enrolled.identifier,
      idCardCopy: [(await main.value('attachments.upload', PAPER)).id],
      companyCertificate: [],
    }),
    count: hasAccount,
  },
  'registration.activate': {
    path: '/api/cetatean-register',
    readsBack: SIGN_IN,
    async prepare(main) {
      await main.value('registration.checkPin', { taxId: enrolled.identifier, pin: enrolled.pin })
      return APPLICANT
    },
    count: hasAccount,
  },
  'registration.requestPin': {
    path: '/api/cetatean-reset-pin-code-inrolare',
    prepare: () => ({ taxId: enrolled.identifier }),
    ...sendsCode,
  },
  'registration.resendCode': { path: '/api/cetatean-resend-code', prepare: awaitCode, ...sendsCode },
  'registration.confirmCode': {
    path: '/api/cetatean-confirm-code',
    readsBack: SIGN_IN,
    async prepare(main, sandbox) {
      const addressee = await awaitCode(main)
      await main.value('registration.resendCode', addressee)
      return { ...addressee, code: await sandbox.lastCode() }
    },
    count: (_main, sandbox) => canSignIn(sandbox, unconfirmedPhone.email, unconfirmedPhone.password),
  },
  'attachments.upload': {
    path: '/api/upload-file-register',
    prepare: () => PAPER,
    // Likewise, an upload counts only if main got its record, so that it can be sent with something.
    async count(main, _sandbox, attachment) {
      return Number(
        attachment !== undefined &&
          (await main.call('help.sendRequest', { ...TICKET, attachmentIds: [attachment.id] })).ok,
      )
    },
  },
}
