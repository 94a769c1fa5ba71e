import { app, safeStorage } from 'electron'

export interface Keyring {
  /** False where the system would only obscure, not encrypt. The first call may open the keyring. */
  isReal(): boolean
  encrypt(plain: string): Promise<string>
  decrypt(encrypted: string): Promise<string>
}

// The synchronous calls are the ones that every supported Electron has, and a vault must open after an upgrade.
export const systemKeyring: Keyring = {
  isReal: () =>
    (process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text') &&
    safeStorage.isEncryptionAvailable(),
  encrypt: (plain) => app.whenReady().then(() => safeStorage.encryptString(plain).toString('base64')),
  decrypt: (encrypted) => app.whenReady().then(() => safeStorage.decryptString(Buffer.from(encrypted, 'base64'))),
}
