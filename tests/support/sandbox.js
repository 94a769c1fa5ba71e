// The sandbox's fixed accounts and a client for its control API. See docs/sandbox.md.

const account = (identifier, lastName, firstName, email, phone, more = { password: 'Parola123!' }) => ({
  identifier,
  lastName,
  firstName,
  email,
  phone,
  ...more,
})

export const accounts = {
  /** A person with debts, a home address, past payments, a saved card and two requests. */
  debtor: account('1580312400122', 'Popescu', 'Ștefan', 'stefan.popescu@example.com', '0722000101'),
  /** A company with debts, a home address and a registered office. */
  company: {
    ...account('98765438', 'Ionescu', 'Mădălina', 'office@brutaria.example', '0722000102'),
    companyName: 'Brutăria Spicul Țării SRL',
  },
  /** A person with no debts and no address. */
  clear: account('2900721400340', 'Dumitrescu', 'Ioana', 'ioana.dumitrescu@example.com', '0722000103'),
  unconfirmedPhone: account('1851105400561', 'Marin', 'Andrei', 'andrei.marin@example.com', '0722000104'),
  unconfirmedEmail: account('2790214400784', 'Stănescu', 'Elena', 'elena.stanescu@example.com', '0722000105'),
  /** Pre-enrolled: has a PIN and no account yet. */
  enrolled: account('2520930400907', 'Vasilescu', 'Maria', 'maria.vasilescu@example.com', '0722000106', {
    pin: '48151623',
  }),
}

/** Cards that the gateway takes, with any future expiry and any three-digit CVV. */
export const testCards = {
  success: '4111111111111111',
  decline: '4000000000000002',
  threeDSecure: '4000000000003220',
  /** Pays at the gateway, and declines once it is a saved card. */
  declinesWhenSaved: '4000000000000341',
}

/** Fines that the office has on record. Any other is not found, and can be paid all the same. */
export const finesOnRecord = {
  unpaid: { series: 'PLB', number: '1234567' },
  paid: { series: 'PLB', number: '7654321' },
}

/** Every method returns a promise, and rejects when the sandbox refuses the call. Lists come oldest first. */
export function sandboxControl(url) {
  async function send(method, path, body) {
    const response = await fetch(`${url}/sandbox/${path}`, {
      method,
      // A pooled connection would be dead after a restart of the sandbox.
      headers: { 'Content-Type': 'application/json', Connection: 'close' },
      body: JSON.stringify(body),
    })
    const answer = await response.json()
    if (!response.ok) throw new Error(`${method} /sandbox/${path}: ${answer.error}`)
    return answer
  }
  const get = (path) => send('GET', path)
  const post = (path, body = {}) => send('POST', path, body)

  return {
    /** What the demo banner shows: `{ accounts, messages }`, newest message first. */
    demo: () => get('demo'),
    /** SMS and email sent: `[{ id, channel, to, text, code, sentAt }]`. */
    outbox: () => get('outbox'),
    /** The newest code or PIN, of all or of those sent `to` a national phone number or an email. */
    lastCode: async (to) => (await get('outbox')).findLast((message) => !to || message.to === to)?.code,

    /** Calls received, faulted ones too: `[{ method, path, query, body, bearer }]`. `bearer` is a boolean. */
    calls: async (pathPrefix = '/') => (await get('calls')).filter(({ path }) => path.startsWith(pathPrefix)),
    clearCalls: () => send('DELETE', 'calls'),

    // What was stored: `[{ id, account, payload, requestId?, receivedAt }]`. `account` is a CNP or CUI, or null.
    forms: () => get('submissions/form'),
    certificates: () => get('submissions/certificate'),
    messages: () => get('submissions/message'),
    tickets: () => get('submissions/ticket'),

    /**
     * Every charge to a card, duplicates too; declines are not charges:
     * `[{ id, account, kind: 'bills' | 'fine' | 'fee', billIds, fine?, feeTypeId?, totalBani, via, booked, chargedAt }]`.
     */
    ledger: () => get('ledger'),
    /** Moves request `id`, or all open ones, a step on, and books pending payments. `{ moved }` counts both. */
    advance: (id) => post('advance', { id }),

    // `who` is an entry of `accounts`, or anything with an `identifier`.
    /**
     * Adds `[{ description, currentBani, arrearsBani?, lateChargesBani?, discountBani?, priority?, type?, plate?,
     * parking? }]` and gives `{ billIds }`.
     */
    addDebts: (who, bills) => post('debts', { account: who.identifier, bills }),
    /** Replaces the account's debts with the seeded ones, under new ids, and gives `{ billIds }`. */
    restoreDebts: (who) => post('debts/restore', { account: who.identifier }),
    /** Adds past requests of mixed subjects and stages, and gives `{ ids }`. */
    addRequests: (who, count) => post('requests', { account: who.identifier, count }),
    /** Saves a card and gives `{ id }`. */
    addCard: (who, { declines = false } = {}) => post('cards', { account: who.identifier, declines }),

    /**
     * Changes any of `tokenLifetimeSeconds`, `refreshWindowSeconds`, `clockOffsetSeconds`, `bookingDelaySeconds` and
     * `returnStyle` ('page' or 'route'), and returns them all.
     */
    settings: (changes) => post('settings', changes),
    /** Every token issued so far gets 401 and cannot be refreshed. */
    revokeTokens: () => post('revoke-tokens'),
    /** Back to the seeded data and default settings, with no faults, calls or valid tokens. */
    reset: () => post('reset'),

    /**
     * `{ path, method?, times?, kind, ... }`: `path` is a prefix, and without `times` the fault lasts until cleared.
     * Kinds: `slow` {ms}, `hang`, `hangAfter`, `dropBefore`, `dropAfter`, `error` {status?, messages?},
     * `html` {status?}, `badShape`, `reply` {status?, body?, headers?}, `huge` {bytes?}.
     */
    fault: (fault) => post('faults', fault),
    clearFaults: () => send('DELETE', 'faults'),
  }
}
