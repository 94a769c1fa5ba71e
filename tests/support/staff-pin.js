/** A PIN, and the config that sets it. */
export const STAFF_PIN = '905172'
export const STAFF_CONFIG = {
  staff: {
    pinHash:
      'scrypt1:92bbdf92ae8e2379244dba8908b17d56:5339267b36de62300462a85eea1314ec998c0243de9bf298b0892deceec7cc88',
  },
}
