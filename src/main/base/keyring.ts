import type { SafeStorage } from 'electron'

export interface Keyring {
  /** False where the system would only obscure, not encrypt. The first call may open the keyring. */
  isReal(): Promise<boolean>
  encrypt(plain: string): Promise<string>
  decrypt(encrypted: string): Promise<string>
}

type AsyncCalls = Pick<SafeStorage, 'isAsyncEncryptionAvailable' | 'encryptStringAsync' | 'decryptStringAsync'>

/** All that Electron 41 has. Electron 46 has removed them. */
interface SyncCalls {
  getSelectedStorageBackend(): string
  isEncryptionAvailable(): boolean
  encryptString(plain: string): Buffer
  decryptString(encrypted: Buffer): string
}

/** On Linux, Chromium starts with this what it encrypts with its built-in key, which everyone knows. */
const BUILT_IN_KEY = 'v10'

function asAsync(storage: SyncCalls, platform: string): AsyncCalls {
  const later = <T>(call: () => T) => Promise.resolve().then(call)
  const isOnlyObscured = () => platform === 'linux' && storage.getSelectedStorageBackend() === 'basic_text'
  return {
    isAsyncEncryptionAvailable: () => later(() => !isOnlyObscured() && storage.isEncryptionAvailable()),
    encryptStringAsync: (plain) => later(() => storage.encryptString(plain)),
    decryptStringAsync: (bytes) => later(() => ({ result: storage.decryptString(bytes), shouldReEncrypt: false })),
  }
}

/** Use it once the app is ready. The asynchronous calls also open what the synchronous ones wrote. */
export function createKeyring(storage: AsyncCalls | SyncCalls, platform: string): Keyring {
  const calls = 'encryptStringAsync' in storage ? storage : asAsync(storage, platform)
  return {
    async isReal() {
      if (!(await calls.isAsyncEncryptionAvailable())) return false
      if (platform !== 'linux') return true
      // With no keyring, the asynchronous calls may fall back on the built-in key and still count as available.
      const sample = await calls.encryptStringAsync('sample').catch(() => undefined)
      return sample !== undefined && !sample.toString('latin1').startsWith(BUILT_IN_KEY)
    },
    encrypt: async (plain) => (await calls.encryptStringAsync(plain)).toString('base64'),
    // A vault that is opened is saved again at once, so `shouldReEncrypt` needs no answer.
    decrypt: async (encrypted) => (await calls.decryptStringAsync(Buffer.from(encrypted, 'base64'))).result,
  }
}
