import { expect, test } from 'vitest'
import { createKeyring } from '../../src/main/base/keyring.ts'

// The stand-ins follow Electron's documentation. tests/e2e/vault.spec.js uses the real calls of the Electron at hand.
const seal = (prefix) => (plain) => Buffer.from(prefix + plain)
const unseal = (bytes) => bytes.toString().slice(3)

const electron41 = (backend = 'gnome_libsecret') => ({
  getSelectedStorageBackend: () => backend,
  isEncryptionAvailable: () => true,
  encryptString: seal('v11'),
  decryptString: unseal,
})
const electron46 = (prefix) => ({
  isAsyncEncryptionAvailable: async () => true,
  encryptStringAsync: async (plain) => seal(prefix)(plain),
  decryptStringAsync: async (bytes) => ({ result: unseal(bytes), shouldReEncrypt: true }),
})

test('what the synchronous calls wrote opens where only the asynchronous ones are left', async () => {
  const written = await createKeyring(electron41(), 'linux').encrypt('Ștefan')
  expect(written).toBe(Buffer.from('v11Ștefan').toString('base64'))
  expect(await createKeyring(electron46('v12'), 'linux').decrypt(written)).toBe('Ștefan')
})

test('where there are both, the asynchronous calls are used', async () => {
  const written = await createKeyring({ ...electron41(), ...electron46('v12') }, 'linux').encrypt('a')
  expect(atob(written)).toBe('v12a')
})

test.each([
  ['a keyring, by the old calls', electron41(), 'linux', true],
  ['no keyring, by the old calls', electron41('basic_text'), 'linux', false],
  ['a keyring', electron46('v11'), 'linux', true],
  ['the built-in key', electron46('v10'), 'linux', false],
  ['Windows, where the same prefix means a real key', electron46('v10'), 'win32', true],
  ['a locked keyring', { ...electron46('v11'), encryptStringAsync: () => Promise.reject(new Error()) }, 'linux', false],
])('only real encryption counts: %s', async (name, storage, platform, isReal) => {
  expect(await createKeyring(storage, platform).isReal()).toBe(isReal)
})
